// One sweep a minute, with time stamps in the grid.
var orangesRotting = function(grid) {
  const m = grid.length, n = grid[0].length;
  let stamp = 2;
  while (true) {
    let changed = false, fresh = false;
    for (let r = 0; r < m; r++) {
      for (let c = 0; c < n; c++) {
        if (grid[r][c] !== 1) continue;
        if ((r > 0 && grid[r - 1][c] === stamp) || (r < m - 1 && grid[r + 1][c] === stamp) ||
            (c > 0 && grid[r][c - 1] === stamp) || (c < n - 1 && grid[r][c + 1] === stamp)) {
          grid[r][c] = stamp + 1;
          changed = true;
        } else {
          fresh = true;
        }
      }
    }
    if (!changed) return fresh ? -1 : stamp - 2;
    stamp++;
  }
};
