const numIslands = (grid) => {
  const h = grid.length;
  const w = grid[0].length;
  const parent = Array.from({ length: h * w }, (_, i) => i);
  let islands = 0;

  const find = (x) => {
    while (parent[x] !== x) {
      parent[x] = parent[parent[x]];
      x = parent[x];
    }
    return x;
  };

  const union = (a, b) => {
    const ra = find(a);
    const rb = find(b);
    parent[ra] = rb;
    islands--;
  };

  for (let r = 0; r < h; r++) {
    for (let c = 0; c < w; c++) {
      if (grid[r][c] !== '1') continue;
      islands++;
      if (r > 0 && grid[r - 1][c] === 1) union(r * w + c, (r - 1) * w + c);
      if (c > 0 && grid[r][c - 1] === '1') union(r * w + c, r * w + c - 1);
    }
  }
  return islands;
};
