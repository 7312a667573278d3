// The first row and column hold the marks.
var setZeroes = function(matrix) {
  const m = matrix.length, n = matrix[0].length;
  let firstCol = false;
  for (let r = 0; r < m; r++) {
    if (matrix[r][0] === 0) firstCol = true;
    for (let c = 1; c < n; c++) {
      if (matrix[r][c] === 0) {
        matrix[r][0] = 0;
        matrix[0][c] = 0;
      }
    }
  }
  for (let r = m - 1; r >= 0; r--) {
    for (let c = 1; c < n; c++) {
      if (matrix[r][0] === 0 || matrix[0][c] === 0) matrix[r][c] = 0;
    }
    if (firstCol) matrix[r][0] = 0;
  }
};
