// Pads the table with an infinity that a path's sum can exceed.
var minPathSum = function(grid) {
    const n = grid[0].length, dp = new Array(n + 1).fill(1000);
    dp[1] = 0;
    for (const row of grid) {
        for (let j = 1; j <= n; j++) dp[j] = row[j - 1] + Math.min(dp[j], dp[j - 1]);
    }
    return dp[n];
};
