var colorBorder = function (grid, row, col, color) {
  const height = grid.length, width = grid[0].length;
  const wanted = grid[row][col];
  const label = grid.map((line) => line.map(() => 0));
  const alias = [0];
  const resolve = (a) => (alias[a] === a ? a : (alias[a] = resolve(alias[a])));

  for (let i = 0; i < height; i++) {
    for (let j = 0; j < width; j++) {
      if (grid[i][j] !== wanted) continue;
      const up = i > 0 ? resolve(label[i - 1][j]) : 0;
      const left = j > 0 ? resolve(label[i][j - 1]) : 0;
      if (up && left) {
        label[i][j] = Math.min(up, left);
        alias[Math.max(up, left)] = label[i][j];
      } else if (up || left) {
        label[i][j] = up || left;
      } else {
        label[i][j] = alias.length;
        alias.push(alias.length);
      }
    }
  }

  const chosen = resolve(label[row][col]);
  for (let i = 0; i < height; i++) {
    for (let j = 0; j < width; j++) {
      if (resolve(label[i][j]) !== chosen) continue;
      const onEdge = i === 0 || j === 0 || i === height - 1 || j === width - 1;
      if (onEdge || !label[i - 1][j] || !label[i + 1][j] || !label[i][j - 1] || !label[i][j + 1]) {
        grid[i][j] = color;
      }
    }
  }
  return grid;
};
