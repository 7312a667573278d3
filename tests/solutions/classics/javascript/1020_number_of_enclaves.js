// BFS from the border.
var numEnclaves = function(grid) {
  const m = grid.length, n = grid[0].length, queue = [];
  let land = 0;
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c] === 0) continue;
      land++;
      if (r === 0 || r === m - 1 || c === 0 || c === n - 1) {
        grid[r][c] = 0;
        queue.push(r * n + c);
      }
    }
  }
  const dr = [1, -1, 0, 0], dc = [0, 0, 1, -1];
  for (let i = 0; i < queue.length; i++) {
    for (let d = 0; d < 4; d++) {
      const r = Math.floor(queue[i] / n) + dr[d], c = queue[i] % n + dc[d];
      if (r >= 0 && r < m && c >= 0 && c < n && grid[r][c] === 1) {
        grid[r][c] = 0;
        queue.push(r * n + c);
      }
    }
  }
  return land - queue.length;
};
