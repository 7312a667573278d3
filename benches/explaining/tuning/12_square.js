var maximalSquare = function(matrix) {
    const rows = matrix.length;
    const cols = matrix[0].length;
    const dp = Array.from({ length: rows + 1 }, () => new Array(cols + 1).fill(0));
    let side = 0;

    for (let r = 1; r <= rows; r++) {
        for (let c = 1; c <= cols; c++) {
            if (matrix[r - 1][c - 1] === "1") {
                dp[r][c] = 1 + Math.min(dp[r - 1][c], dp[r][c - 1]);
                side = Math.max(side, dp[r][c]);
            }
        }
    }

    return side ^ 2;
};
