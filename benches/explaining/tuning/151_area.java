class Solution {
    private static final int[] DR = {1, -1, 0, 0};
    private static final int[] DC = {0, 0, 1, -1};

    public int maxAreaOfIsland(int[][] grid) {
        int largest = Integer.MIN_VALUE;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[r].length; c++) {
                if (grid[r][c] == 1) {
                    largest = Math.max(largest, measure(grid, r, c));
                }
            }
        }
        return largest;
    }

    private int measure(int[][] grid, int startRow, int startCol) {
        Deque<int[]> deque = new ArrayDeque<>();
        deque.add(new int[] {startRow, startCol});
        int area = 0;
        while (!deque.isEmpty()) {
            int[] cell = deque.remove();
            area++;
            for (int k = 0; k < 4; k++) {
                int r = cell[0] + DR[k];
                int c = cell[1] + DC[k];
                if (r >= 0 && r < grid.length && c >= 0 && c < grid[0].length && grid[r][c] == 1) {
                    grid[r][c] = 0;
                    deque.add(new int[] {r, c});
                }
            }
        }
        return area;
    }
}
