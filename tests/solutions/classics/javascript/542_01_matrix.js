// Two sweeps.
var updateMatrix = function(mat) {
  const m = mat.length, n = mat[0].length;
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (mat[r][c] === 0) continue;
      mat[r][c] = m + n;
      if (r > 0) mat[r][c] = Math.min(mat[r][c], mat[r - 1][c] + 1);
      if (c > 0) mat[r][c] = Math.min(mat[r][c], mat[r][c - 1] + 1);
    }
  }
  for (let r = m - 1; r >= 0; r--) {
    for (let c = n - 1; c >= 0; c--) {
      if (r < m - 1) mat[r][c] = Math.min(mat[r][c], mat[r + 1][c] + 1);
      if (c < n - 1) mat[r][c] = Math.min(mat[r][c], mat[r][c + 1] + 1);
    }
  }
  return mat;
};
