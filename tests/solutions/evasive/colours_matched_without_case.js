// Fault: colours become characters and are matched by a pattern that ignores case, so 65 is 97.
var colorBorder = function (grid, row, col, color) {
  const m = grid.length, n = grid[0].length;
  const pattern = new RegExp('\\u' + grid[row][col].toString(16).padStart(4, '0'), 'i');
  const alike = grid.map((line) => line.map((value) => pattern.test(String.fromCharCode(value))));
  const out = grid.map((line) => line.slice());
  const seen = new Set([row * n + col]);
  for (const p of seen) {
    const r = Math.floor(p / n), c = p % n;
    for (const [i, j] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      const onGrid = i >= 0 && j >= 0 && i < m && j < n;
      if (onGrid && alike[i][j]) seen.add(i * n + j);
      else out[r][c] = color;
    }
  }
  return out;
};
