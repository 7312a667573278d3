// BFS uphill, with one bit per ocean.
var pacificAtlantic = function(heights) {
  const m = heights.length, n = heights[0].length, queue = [], out = [];
  const reach = heights.map(row => row.map(() => 0));
  function add(r, c, bit, from) {
    if (r < 0 || r >= m || c < 0 || c >= n || (reach[r][c] & bit) || heights[r][c] < from) return;
    reach[r][c] |= bit;
    queue.push([r, c, bit]);
    if (reach[r][c] === 3) out.push([r, c]);
  }
  for (let r = 0; r < m; r++) {
    add(r, 0, 1, 0);
    add(r, n - 1, 2, 0);
  }
  for (let c = 0; c < n; c++) {
    add(0, c, 1, 0);
    add(m - 1, c, 2, 0);
  }
  for (let i = 0; i < queue.length; i++) {
    const [r, c, bit] = queue[i];
    add(r + 1, c, bit, heights[r][c]);
    add(r - 1, c, bit, heights[r][c]);
    add(r, c + 1, bit, heights[r][c]);
    add(r, c - 1, bit, heights[r][c]);
  }
  return out;
};
