// Count the exposed sides.
var islandPerimeter = function(grid) {
  const m = grid.length, n = grid[0].length;
  let sides = 0;
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c] === 0) continue;
      if (r === 0 || grid[r - 1][c] === 0) sides++;
      if (r === m - 1 || grid[r + 1][c] === 0) sides++;
      if (c === 0 || grid[r][c - 1] === 0) sides++;
      if (c === n - 1 || grid[r][c + 1] === 0) sides++;
    }
  }
  return sides;
};
