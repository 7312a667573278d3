// Binary search for the row, then within it.
var searchMatrix = function(matrix, target) {
  const n = matrix[0].length;
  let top = 0, bottom = matrix.length - 1;
  while (top < bottom) {
    const mid = (top + bottom) >> 1;
    if (matrix[mid][n - 1] < target) top = mid + 1;
    else bottom = mid;
  }
  let lo = 0, hi = n - 1;
  while (lo < hi) {
    const mid = (lo + hi) >> 1;
    if (matrix[top][mid] < target) lo = mid + 1;
    else hi = mid;
  }
  return matrix[top][lo] === target;
};
