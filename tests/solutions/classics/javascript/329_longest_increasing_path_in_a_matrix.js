// DP over the cells in ascending order.
var longestIncreasingPath = function(matrix) {
  const m = matrix.length, n = matrix[0].length, cells = [];
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) cells.push([matrix[r][c], r, c]);
  }
  cells.sort((a, b) => a[0] - b[0]);
  const dp = matrix.map(row => row.map(() => 1));
  let best = 1;
  for (const [value, r, c] of cells) {
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr >= 0 && nr < m && nc >= 0 && nc < n && matrix[nr][nc] < value) {
        dp[r][c] = Math.max(dp[r][c], dp[nr][nc] + 1);
      }
    }
    if (dp[r][c] > best) best = dp[r][c];
  }
  return best;
};
