class Solution {
    int m, n, orig;
    boolean[][] vis;
    List<int[]> list = new ArrayList<>();

    public int[][] colorBorder(int[][] grid, int row, int col, int color) {
        m = grid.length;
        n = grid[0].length;
        orig = grid[row][col];
        vis = new boolean[m][n];
        dfs(grid, row, col);
        for (int[] p : list) grid[p[0]][p[1]] = color;
        return grid;
    }

    void dfs(int[][] g, int i, int j) {
        if (i < 0 || j < 0 || i >= m || j >= n) return;
        if (vis[i][j] || g[i][j] != orig) return;
        vis[i][j] = true;
        if (i == 0 || j == 0 || i == m - 1 || j == n - 1)
            list.add(new int[]{i, j});
        else if (g[i-1][j] != orig && g[i+1][j] != orig && g[i][j-1] != orig && g[i][j+1] != orig)
            list.add(new int[]{i, j});
        dfs(g, i + 1, j);
        dfs(g, i - 1, j);
        dfs(g, i, j + 1);
        dfs(g, i, j + 1);
    }
}
