// One frontier per distance.
var wallsAndGates = function(rooms) {
  const m = rooms.length, n = rooms[0].length;
  let frontier = [];
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (rooms[r][c] === 0) frontier.push([r, c]);
    }
  }
  for (let dist = 1; frontier.length > 0; dist++) {
    const next = [];
    for (const [r, c] of frontier) {
      for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || rooms[nr][nc] <= dist) continue;
        rooms[nr][nc] = dist;
        next.push([nr, nc]);
      }
    }
    frontier = next;
  }
};
