class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int m = grid.length;
        int n = grid[0].length;
        int target = grid[row][col];
        List<int[]> cells = new ArrayList<>();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j] != target) {
                    continue;
                }
                if (differs(grid, i - 1, j, target) || differs(grid, i + 1, j, target)
                        || differs(grid, i, j - 1, target) || differs(grid, i, j + 1, target)) {
                    cells.add(new int[]{i, j});
                }
            }
        }
        for (int[] cell : cells) {
            grid[cell[0]][cell[1]] = color;
        }
        return grid;
    }

    private boolean differs(int[][] grid, int i, int j, int target) {
        return i < 0 || j < 0 || i >= grid.length || j >= grid[0].length || grid[i][j] != target;
    }
}
