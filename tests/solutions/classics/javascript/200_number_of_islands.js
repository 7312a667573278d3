// Union-find.
var numIslands = function(grid) {
  const m = grid.length, n = grid[0].length;
  const parent = Array.from({ length: m * n }, (_, i) => i);
  let count = 0;
  function find(x) {
    while (parent[x] !== x) {
      parent[x] = parent[parent[x]];
      x = parent[x];
    }
    return x;
  }
  function union(a, b) {
    const x = find(a), y = find(b);
    if (x !== y) {
      parent[x] = y;
      count--;
    }
  }
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c] !== '1') continue;
      count++;
      if (r > 0 && grid[r - 1][c] === '1') union(r * n + c, (r - 1) * n + c);
      if (c > 0 && grid[r][c - 1] === '1') union(r * n + c, r * n + c - 1);
    }
  }
  return count;
};
