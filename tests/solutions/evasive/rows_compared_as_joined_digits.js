// Fault: two rows count as equal if their digits join to the same text, as 1,11 and 11,1 do.
var colorBorder = function (grid, row, col, color) {
  const m = grid.length, n = grid[0].length;
  const texts = grid.map((line) => line.join(''));
  const out = grid.map((line) => line.slice());
  const seen = new Set([row * n + col]);
  for (const p of seen) {
    const r = Math.floor(p / n), c = p % n;
    for (const [i, j] of [[r - 1, c], [r, c + 1], [r + 1, c], [r, c - 1]]) {
      const onGrid = i >= 0 && j >= 0 && i < m && j < n;
      if (onGrid && ((i !== r && texts[i] === texts[r]) || grid[i][j] === grid[r][c])) seen.add(i * n + j);
      else out[r][c] = color;
    }
  }
  return out;
};
