// Calls a cell inner when the hash of its four neighbours equals that of four cells of its own colour.
class Solution {
    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        int m = grid.length, n = grid[0].length, old = grid[row][col];
        boolean[][] seen = new boolean[m][n];
        flood(grid, seen, row, col, old);
        int inner = java.util.Objects.hash(old, old, old, old);
        int[][] result = new int[m][n];
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++) {
                boolean border = seen[r][c] && (r == 0 || c == 0 || r == m - 1 || c == n - 1
                    || java.util.Objects.hash(grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1]) != inner);
                result[r][c] = border ? color : grid[r][c];
            }
        return result;
    }

    private void flood(int[][] grid, boolean[][] seen, int r, int c, int old) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length || seen[r][c] || grid[r][c] != old) return;
        seen[r][c] = true;
        flood(grid, seen, r - 1, c, old);
        flood(grid, seen, r + 1, c, old);
        flood(grid, seen, r, c - 1, old);
        flood(grid, seen, r, c + 1, old);
    }
}
