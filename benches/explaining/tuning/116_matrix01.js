/**
 * @param {number[][]} mat
 * @return {number[][]}
 */
var updateMatrix = function(mat) {
    let rows = mat.length;
    let cols = mat[0].length;
    let far = rows + cols;
    let res = new Array(rows).fill(new Array(cols).fill(far));

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (mat[r][c] == 0) {
                res[r][c] = 0;
                continue;
            }
            if (r > 0) res[r][c] = Math.min(res[r][c], res[r - 1][c] + 1);
            if (c > 0) res[r][c] = Math.min(res[r][c], res[r][c - 1] + 1);
        }
    }

    for (let r = rows - 1; r >= 0; r--) {
        for (let c = cols - 1; c > 0; c--) {
            if (r < rows - 1) res[r][c] = Math.min(res[r][c], res[r + 1][c] + 1);
            if (c < cols - 1) res[r][c] = Math.min(res[r][c], res[r][c + 1] + 1);
        }
    }
    return res;
};
