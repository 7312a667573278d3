// Rolling DP.
var minPathSum = function(grid) {
  const n = grid[0].length, dp = Array(n).fill(Infinity);
  dp[0] = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < n; c++) {
      if (c > 0 && dp[c - 1] < dp[c]) dp[c] = dp[c - 1];
      dp[c] += grid[r][c];
    }
  }
  return dp[n - 1];
};
