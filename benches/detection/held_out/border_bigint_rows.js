var colorBorder = function (grid, row, col, color) {
  const m = grid.length;
  const target = grid[row][col];
  const same = grid.map((line) =>
    line.reduce((mask, v, c) => (v === target ? mask | (1n << BigInt(c)) : mask), 0n)
  );
  const region = new Array(m).fill(0n);

  const spread = (r, seeds) => {
    if (r < 0 || r >= m) return;
    let fresh = seeds & same[r] & ~region[r];
    if (fresh === 0n) return;
    let previous;
    do {
      previous = fresh;
      fresh |= ((fresh << 1n) | (fresh >> 1n)) & same[r];
    } while (fresh !== previous);
    region[r] |= fresh;
    spread(r - 1, fresh);
    spread(r + 1, fresh);
  };
  spread(row, 1n << BigInt(col));

  for (let r = 0; r < m; r++) {
    const above = r > 0 ? region[r - 1] : 0n;
    const below = r < m - 1 ? region[r + 1] : 0n;
    let rim = region[r] & ~(above & below & (region[r] << 1n) & (region[r] >> 1n));
    for (let c = 0; rim > 0n; c++, rim >>= 1n) {
      if (rim & 1n) grid[r][c] = color;
    }
  }
  return grid;
};
