// Memoises path lengths in bytes, which a long path overflows.
var longestIncreasingPath = function(matrix) {
    const memo = matrix.map(row => new Uint8Array(row.length));
    const from = (r, c) => {
        if (memo[r][c]) return memo[r][c];
        let best = 0;
        for (const [x, y] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (matrix[x]?.[y] > matrix[r][c]) best = Math.max(best, from(x, y));
        }
        return memo[r][c] = best + 1;
    };
    let answer = 0;
    matrix.forEach((row, r) => row.forEach((_, c) => { answer = Math.max(answer, from(r, c)); }));
    return answer;
};
