var colorBorder = function (grid, row, col, color) {
  const m = grid.length, n = grid[0].length;
  const old = grid[row][col];

  function dfs(r, c) {
    if (r < 0 || r >= m || c < 0 || c >= n || grid[r][c] !== old) return;
    grid[r][c] = -old;
    dfs(r - 1, c);
    dfs(r + 1, c);
    dfs(r, c - 1);
    dfs(r, c + 1);
    if (
      r > 0 && r < m - 1 && c > 0 && c < n - 1 &&
      Math.abs(grid[r - 1][c]) === old &&
      Math.abs(grid[r + 1][c]) === old &&
      Math.abs(grid[r][c - 1]) === old &&
      Math.abs(grid[r][c + 1]) === old
    ) {
      inner.push([r, c]);
    }
  }

  const inner = [];
  dfs(row, col);
  for (const [r, c] of inner) grid[r][c] = old;
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c] < 0) grid[r][c] = color;
    }
  }
  return grid;
};
