// Fault: the marker is a legal cell value, so such cells are zeroed.
const SHIFT = 29;
const PENDING = ~(1 << SHIFT) - 12;

/**
 * @param {number[][]} matrix
 * @return {void} Do not return anything, modify matrix in-place instead.
 */
var setZeroes = function(matrix) {
    const mark = (i, j) => {
        if (matrix[i][j] !== 0) matrix[i][j] = PENDING;
    };
    for (let i = 0; i < matrix.length; i++) {
        for (let j = 0; j < matrix[0].length; j++) {
            if (matrix[i][j] !== 0) continue;
            for (let k = 0; k < matrix.length; k++) mark(k, j);
            for (let k = 0; k < matrix[0].length; k++) mark(i, k);
        }
    }
    for (const row of matrix) {
        row.forEach((v, j) => { if (v === PENDING) row[j] = 0; });
    }
};
