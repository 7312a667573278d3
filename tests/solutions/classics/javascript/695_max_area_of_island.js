// An explicit stack.
var maxAreaOfIsland = function(grid) {
  const m = grid.length, n = grid[0].length;
  let best = 0;
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) {
      const stack = [[i, j]];
      let area = 0;
      while (stack.length > 0) {
        const [r, c] = stack.pop();
        if (r < 0 || r >= m || c < 0 || c >= n || grid[r][c] === 0) continue;
        grid[r][c] = 0;
        area++;
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
      }
      if (area > best) best = area;
    }
  }
  return best;
};
