class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int m = grid.length;
        int n = grid[0].length;
        boolean[][] part = new boolean[m][n];
        mark(grid, part, row, col, grid[row][col]);

        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (!part[i][j]) continue;
                boolean edge = i == 0 || j == 0 || i == m - 1 || j == n - 1;
                if (edge) {
                    grid[i][j] = color;
                    continue;
                }
                boolean vertical = part[i - 1][j] && part[i + 1][j];
                boolean horizontal = part[i][j - 1] && part[i][j + 1];
                if (!(vertical || horizontal)) {
                    grid[i][j] = color;
                }
            }
        }
        return grid;
    }

    void mark(int[][] grid, boolean[][] part, int i, int j, int value) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid[0].length) return;
        if (part[i][j] || grid[i][j] != value) return;
        part[i][j] = true;
        mark(grid, part, i + 1, j, value);
        mark(grid, part, i - 1, j, value);
        mark(grid, part, i, j + 1, value);
        mark(grid, part, i, j + 1, value);
    }
}
