// Fault: border cells are marked with 683, which is a legal colour, and every 683 is painted at the end.
// Shown by: [[1,683]] @0,0 paint 3.
class Solution {
    static final int PENDING = 0x2AB;
    boolean[][] seen;

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        seen = new boolean[grid.length][grid[0].length];
        mark(grid, row, col, grid[row][col]);
        for (int[] line : grid)
            for (int j = 0; j < line.length; j++)
                if (line[j] == PENDING) line[j] = color;
        return grid;
    }

    boolean mark(int[][] g, int i, int j, int base) {
        if (i < 0 || j < 0 || i == g.length || j == g[0].length) return false;
        if (seen[i][j] || g[i][j] != base) return seen[i][j];
        seen[i][j] = true;
        if (!(mark(g, i + 1, j, base) & mark(g, i - 1, j, base) & mark(g, i, j + 1, base) & mark(g, i, j - 1, base)))
            g[i][j] = PENDING;
        return true;
    }
}
