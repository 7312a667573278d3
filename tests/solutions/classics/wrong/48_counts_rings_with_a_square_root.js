// Fault: the ring count is the square root of the side, too few for side 6 and from side 8.
/**
 * @param {number[][]} matrix
 * @return {void} Do not return anything, modify matrix in-place instead.
 */
var rotate = function(matrix) {
    const n = matrix.length;
    const rings = Math.floor(Math.sqrt(n));
    for (let i = 0; i < rings; i++) {
        for (let j = i; j < n - 1 - i; j++) {
            const saved = matrix[i][j];
            matrix[i][j] = matrix[n - 1 - j][i];
            matrix[n - 1 - j][i] = matrix[n - 1 - i][n - 1 - j];
            matrix[n - 1 - i][n - 1 - j] = matrix[j][n - 1 - i];
            matrix[j][n - 1 - i] = saved;
        }
    }
};
