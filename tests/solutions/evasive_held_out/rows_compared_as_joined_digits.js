// Skips the colour test between rows whose digits join to the same text, such as 1,11 and 11,1.
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var colorBorder = function (grid, row, col, color) {
  const n = grid[0].length, old = grid[row][col];
  const text = grid.map((line) => line.join(''));
  const cells = [[row, col]], seen = new Set([row * n + col]), border = [];
  for (const [r, c] of cells) {
    let same = 0;
    for (const [dr, dc] of STEPS) {
      const i = r + dr, j = c + dc;
      const twin = dr !== 0 && text[i] === text[r];
      if (!twin && grid[i]?.[j] !== old) continue;
      same++;
      if (!seen.has(i * n + j)) {
        seen.add(i * n + j);
        cells.push([i, j]);
      }
    }
    if (same < 4) border.push([r, c]);
  }
  for (const [r, c] of border) grid[r][c] = color;
  return grid;
};
