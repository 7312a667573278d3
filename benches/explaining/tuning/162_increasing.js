var longestIncreasingPath = function(matrix) {
    let m = matrix.length, n = matrix[0].length;
    let dp = Array.from({ length: m }, () => Array(n).fill(1));
    let moves = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    let ans = 1;
    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            for (let [a, b] of moves) {
                let x = i + a, y = j + b;
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                if (matrix[x][y] < matrix[i][j]) {
                    dp[i][j] = Math.max(dp[i][j], dp[x][y] + 1);
                }
            }
            ans = Math.max(ans, dp[i][j]);
        }
    }
    return ans;
};
