// Four-way swaps, ring by ring.
var rotate = function(matrix) {
  const last = matrix.length - 1;
  for (let r = 0; r < last - r; r++) {
    for (let c = r; c < last - r; c++) {
      const saved = matrix[r][c];
      matrix[r][c] = matrix[last - c][r];
      matrix[last - c][r] = matrix[last - r][last - c];
      matrix[last - r][last - c] = matrix[c][last - r];
      matrix[c][last - r] = saved;
    }
  }
};
