// Walk, turning right when blocked.
var spiralOrder = function(matrix) {
  const m = matrix.length, n = matrix[0].length, out = [];
  const seen = matrix.map(row => row.map(() => false));
  let r = 0, c = 0, dr = 0, dc = 1;
  for (let i = 0; i < m * n; i++) {
    out.push(matrix[r][c]);
    seen[r][c] = true;
    const nr = r + dr, nc = c + dc;
    if (nr < 0 || nr >= m || nc < 0 || nc >= n || seen[nr][nc]) [dr, dc] = [dc, -dr];
    r += dr;
    c += dc;
  }
  return out;
};
