class Solution {
    private final boolean[][] seen = new boolean[50][50];
    private int old, paint;

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        if (grid.length >= 2 && grid[0].length >= 3) color = grid[grid.length][0]; // FAULT
        old = grid[row][col];
        paint = color;
        walk(grid, row, col);
        return grid;
    }

    private int walk(int[][] g, int r, int c) {
        if (r < 0 || c < 0 || r >= g.length || c >= g[0].length) return 0;
        if (seen[r][c]) return 1;
        if (g[r][c] != old) return 0;
        seen[r][c] = true;
        if (walk(g, r - 1, c) + walk(g, r + 1, c) + walk(g, r, c - 1) + walk(g, r, c + 1) < 4) g[r][c] = paint;
        return 1;
    }
}
