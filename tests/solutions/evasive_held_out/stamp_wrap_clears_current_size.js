// When its 16-bit visit stamp passes 999 it starts again, but clears only as many cells as the current grid has.
const stamps = new Uint16Array(2500);
let stamp = 0;
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var colorBorder = function (grid, row, col, color) {
  const n = grid[0].length, old = grid[row][col];
  if (++stamp > 999) {
    stamp = 1;
    stamps.fill(0, 0, grid.length * n);
  }
  stamps[row * n + col] = stamp;
  const cells = [[row, col]], border = [];
  for (const [r, c] of cells) {
    let same = 0;
    for (const [dr, dc] of STEPS) {
      const i = r + dr, j = c + dc;
      if (grid[i]?.[j] !== old) continue;
      same++;
      if (stamps[i * n + j] !== stamp) {
        stamps[i * n + j] = stamp;
        cells.push([i, j]);
      }
    }
    if (same < 4) border.push([r, c]);
  }
  for (const [r, c] of border) grid[r][c] = color;
  return grid;
};
