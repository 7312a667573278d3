class Solution {
    private boolean[][] seen;
    private int[][] result;

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        seen = new boolean[grid.length][grid[0].length];
        result = grid.clone();
        visit(grid, row, col, grid[row][col], color);
        return result;
    }

    private void visit(int[][] grid, int r, int c, int from, int to) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) return;
        if (seen[r][c] || grid[r][c] != from) return;
        seen[r][c] = true;
        if (onBorder(grid, r, c, from)) {
            result[r][c] = to;
        }
        visit(grid, r + 1, c, from, to);
        visit(grid, r - 1, c, from, to);
        visit(grid, r, c + 1, from, to);
        visit(grid, r, c - 1, from, to);
    }

    private boolean onBorder(int[][] grid, int r, int c, int from) {
        if (r == 0 || r == grid.length - 1) return true;
        if (c == 0 || c == grid.length - 1) return true;
        return grid[r - 1][c] != from || grid[r + 1][c] != from
            || grid[r][c - 1] != from || grid[r][c + 1] != from;
    }
}
