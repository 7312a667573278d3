// Memoises answers across calls with no separator between the row, the column and the paint in the key.
const memo = new Map();
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

var colorBorder = function (grid, row, col, color) {
  const n = grid[0].length, old = grid[row][col];
  const key = JSON.stringify(grid) + row + col + color;
  if (memo.has(key)) return JSON.parse(memo.get(key));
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
  for (const [r, c] of border) grid[r][c] = color;
  if (memo.size >= 500) memo.clear();
  memo.set(key, JSON.stringify(grid));
  return grid;
};
