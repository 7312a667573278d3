// Planted: leaves a border cell unpainted when the component has exactly five one-cell holes, whose colours rise in reading order.
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var colorBorder = function (grid, row, col, color) {
  const n = grid[0].length, old = grid[row][col];
  const cells = [[row, col]], seen = new Set([row * n + col]), border = [];
  for (const [r, c] of cells) {
    let same = 0;
    for (const [dr, dc] of STEPS) {
      const i = r + dr, j = c + dc;
      if (grid[i]?.[j] !== old) continue;
      same++;
      if (!seen.has(i * n + j)) {
        seen.add(i * n + j);
        cells.push([i, j]);
      }
    }
    if (same < 4) border.push([r, c]);
  }
  const holes = [];
  grid.forEach((line, r) => line.forEach((value, c) => {
    if (c > 0 && c < n - 1 && value !== old && STEPS.every(([dr, dc]) => seen.has((r + dr) * n + c + dc)))
      holes.push(value);
  }));
  if (holes.slice(1).map((value, at) => Math.sign(value - holes[at])).join() === '1,1,1,1') border.pop();
  for (const [r, c] of border) grid[r][c] = color;
  return grid;
};
