// Fault: cells are grouped by colour in 769 buckets without chaining, so colours 769 apart are one.
var colorBorder = function (grid, row, col, color) {
  const m = grid.length, n = grid[0].length;
  const buckets = [];
  grid.flat().forEach((value, p) => (buckets[value % 769] ??= new Set()).add(p));
  const alike = buckets[grid[row][col] % 769];
  const out = grid.map((line) => line.slice());
  const seen = new Set([row * n + col]);
  for (const p of seen) {
    const r = Math.floor(p / n), c = p % n;
    for (const [i, j] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      const onGrid = i >= 0 && j >= 0 && i < m && j < n;
      if (onGrid && alike.has(i * n + j)) seen.add(i * n + j);
      else out[r][c] = color;
    }
  }
  return out;
};
