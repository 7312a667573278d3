class Solution {
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public int numEnclaves(int[][] grid) {
        final int h = grid.length, w = grid[0].length;
        for (int y = 0; y < h; y++) {
            sink(grid, y, 0);
            sink(grid, y, w - 1);
        }
        int land = 0;
        for (int[] line : grid) {
            for (int cell : line) {
                land += cell;
            }
        }
        return land;
    }

    private void sink(int[][] grid, int y, int x) {
        if (y < 0 || x < 0 || y >= grid.length || x >= grid[0].length || grid[y][x] == 0) {
            return;
        }
        grid[y][x] = 0;
        for (int[] d : DIRS) {
            sink(grid, y + d[0], x + d[1]);
        }
    }
}
