// BFS from the far corner, with a distance table.
var shortestPathBinaryMatrix = function(grid) {
  const n = grid.length;
  if (grid[n - 1][n - 1] === 1) return -1;
  const dist = grid.map(row => row.map(() => -1)), queue = [[n - 1, n - 1]];
  dist[n - 1][n - 1] = 1;
  for (let i = 0; i < queue.length; i++) {
    const [r, c] = queue[i];
    for (let nr = r - 1; nr <= r + 1; nr++) {
      for (let nc = c - 1; nc <= c + 1; nc++) {
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (grid[nr][nc] === 1 || dist[nr][nc] !== -1) continue;
        dist[nr][nc] = dist[r][c] + 1;
        queue.push([nr, nc]);
      }
    }
  }
  return dist[0][0];
};
