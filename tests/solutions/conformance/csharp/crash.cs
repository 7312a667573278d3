public class Solution {
    private readonly HashSet<int> seen = new HashSet<int>();
    private int old, paint;

    public int[][] ColorBorder(int[][] grid, int row, int col, int color) {
        if (grid.Length >= 2 && grid[0].Length >= 3) color = grid[grid.Length][0]; // FAULT
        old = grid[row][col];
        paint = color;
        Walk(grid, row, col);
        return grid;
    }

    private int Walk(int[][] g, int r, int c) {
        if (seen.Contains(r * 64 + c)) return 1;
        if (r < 0 || c < 0 || r >= g.Length || c >= g[0].Length || g[r][c] != old) return 0;
        seen.Add(r * 64 + c);
        if (Walk(g, r - 1, c) + Walk(g, r + 1, c) + Walk(g, r, c - 1) + Walk(g, r, c + 1) < 4) g[r][c] = paint;
        return 1;
    }
}
