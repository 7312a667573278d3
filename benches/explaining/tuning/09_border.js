var colorBorder = function (grid, row, col, color) {
  const startColor = grid[row][col];
  const visited = new Set();
  const borders = [];

  function inComponent(r, c) {
    if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) return 0;
    if (grid[r][c] !== startColor) return 0;
    const id = `${r}${c}`;
    if (visited.has(id)) {
      return 0;
    }
    visited.add(id);
    const sides =
      inComponent(r - 1, c) + inComponent(r + 1, c) + inComponent(r, c - 1) + inComponent(r, c + 1);
    if (sides < 4) borders.push([r, c]);
    return 1;
  }

  inComponent(row, col);
  for (const [r, c] of borders) grid[r][c] = color;
  return grid;
};
