class Solution {
  int numEnclaves(List<List<int>> grid) {
    final m = grid.length, n = grid[0].length;
    void dfs(int i, int j) {
      if (i < 0 || j < 0 || i >= m || j >= n || grid[i][j] == 0) return;
      grid[i][j] = 0;
      dfs(i + 1, j);
      dfs(i - 1, j);
      dfs(i, j + 1);
      dfs(i, j - 1);
    }

    for (var i = 0; i < m; i++) {
      dfs(i, 0);
      dfs(i, n - 1);
    }
    for (var j = 0; j < n; j++) {
      dfs(0, j);
      dfs(m - 1, j);
    }
    var count = 0;
    for (final row in grid) {
      for (final v in row) {
        count += v;
      }
    }
    return count;
  }
}
