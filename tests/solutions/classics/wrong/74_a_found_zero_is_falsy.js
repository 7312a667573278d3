// Fault: the found value is used as the truth value, so a target of 0 is never found.
/**
 * @param {number[][]} matrix
 * @param {number} target
 * @return {boolean}
 */
var searchMatrix = function(matrix, target) {
    const row = matrix.find(r => r[r.length - 1] >= target);
    if (!row) return false;
    return Boolean(row.find(v => v === target));
};
