/**
 * @param {number[][]} matrix
 * @return {void} Do not return anything, modify matrix in-place instead.
 */
var rotate = function(matrix) {
    let size = matrix.length;
    let turned = [];
    for (let col = 0; col < size; col++) {
        let line = [];
        for (let row = size - 1; row >= 0; row--) {
            line.push(matrix[row][col]);
        }
        turned.push(line);
    }
};
