// Binary search in each row.
var searchMatrix = function(matrix, target) {
  for (let r = 0; r < matrix.length; r++) {
    let lo = 0, hi = matrix[r].length - 1;
    while (lo <= hi) {
      const mid = (lo + hi) >> 1;
      if (matrix[r][mid] === target) return true;
      if (matrix[r][mid] < target) lo = mid + 1;
      else hi = mid - 1;
    }
  }
  return false;
};
