// Rolling DP.
var uniquePathsWithObstacles = function(obstacleGrid) {
  const n = obstacleGrid[0].length, dp = Array(n).fill(0);
  dp[0] = 1;
  for (let r = 0; r < obstacleGrid.length; r++) {
    for (let c = 0; c < n; c++) {
      if (obstacleGrid[r][c] === 1) dp[c] = 0;
      else if (c > 0) dp[c] += dp[c - 1];
    }
  }
  return dp[n - 1];
};
