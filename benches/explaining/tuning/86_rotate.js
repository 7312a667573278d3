var rotate = function (matrix) {
  const size = matrix.length;

  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      const tmp = matrix[i][j];
      matrix[i][j] = matrix[j][i];
      matrix[j][i] = tmp;
    }
  }

  for (const row of matrix) {
    for (let k = 0; k <= size / 2; k++) {
      [row[k], row[size - 1 - k]] = [row[size - 1 - k], row[k]];
    }
  }
};
