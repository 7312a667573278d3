var colorBorder = function (grid, row, col, color) {
  const base = grid[row][col];
  if (base === color) return grid;
  const wall = new Array(grid[0].length + 2).fill(0);
  const padded = [wall, ...grid.map((line) => [0, ...line, 0]), wall];
  const dx = [1, -1, 0, 0];
  const dy = [0, 0, 1, -1];

  let level = [[row + 1, col + 1]];
  padded[row + 1][col + 1] = -1;
  while (level.length) {
    const next = [];
    for (const [x, y] of level) {
      for (let k = 0; k < 4; k++) {
        const nx = x + dx[k];
        const ny = y + dy[k];
        if (padded[nx][ny] === base) {
          padded[nx][ny] = -1;
          next.push([nx, ny]);
        } else if (padded[nx][ny] !== -1) {
          grid[x - 1][y - 1] = color;
        }
      }
    }
    level = next;
  }
  return grid;
};
