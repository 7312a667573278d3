public class Solution {
    public int NumEnclaves(int[][] grid) {
        int m = grid.Length, n = grid[0].Length;
        for (int i = 0; i < m; i++) {
            Dfs(grid, i, 0);
            Dfs(grid, i, n - 1);
        }
        for (int j = 0; j < n; j++) {
            Dfs(grid, 0, j);
            Dfs(grid, m - 1, j);
        }
        return grid.Sum(row => row.Sum());
    }

    private void Dfs(int[][] grid, int i, int j) {
        if (i < 0 || j < 0 || i >= grid.Length || j >= grid[0].Length || grid[i][j] == 0) return;
        grid[i][j] = 0;
        Dfs(grid, i + 1, j);
        Dfs(grid, i - 1, j);
        Dfs(grid, i, j + 1);
        Dfs(grid, i, j - 1);
    }
}
