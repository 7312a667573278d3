// Rolling DP.
var maximalSquare = function(matrix) {
  const n = matrix[0].length, dp = Array(n + 1).fill(0);
  let side = 0;
  for (let r = 0; r < matrix.length; r++) {
    let diagonal = 0;
    for (let c = 1; c <= n; c++) {
      const above = dp[c];
      if (matrix[r][c - 1] === '1') dp[c] = Math.min(above, dp[c - 1], diagonal) + 1;
      else dp[c] = 0;
      if (dp[c] > side) side = dp[c];
      diagonal = above;
    }
  }
  return side * side;
};
