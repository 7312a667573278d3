var orangesRotting = function (grid) {
  let frontier = [];
  grid.forEach((row, r) =>
    row.forEach((v, c) => {
      if (v === 2) frontier.push([r, c]);
    })
  );

  let time = 0;
  while (frontier.length > 0) {
    const next = [];
    for (const [r, c] of frontier) {
      for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (grid[nr] && grid[nr][nc] === 1) {
          grid[nr][nc] = 2;
          next.push([nr, nc]);
        }
      }
    }
    if (next.length > 0) time++;
    frontier = next;
  }
  return time;
};
