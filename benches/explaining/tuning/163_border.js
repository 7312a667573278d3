var colorBorder = function (grid, row, col, color) {
  const rows = grid.length;
  const cols = grid[0].length;
  const base = grid[row][col];
  const result = [...grid];
  const seen = new Set();
  const stack = [[row, col]];

  while (stack.length) {
    const [r, c] = stack.pop();
    const key = r * rows + c;
    if (seen.has(key)) continue;
    seen.add(key);

    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (grid[nr]?.[nc] === base) {
        stack.push([nr, nc]);
      } else {
        result[r][c] = color;
      }
    }
  }
  return result;
};
