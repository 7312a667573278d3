// Binary search on the time, with a flood at each step.
var swimInWater = function(grid) {
  const n = grid.length;
  function crosses(t) {
    const seen = new Uint8Array(n * n), stack = [[0, 0]];
    while (stack.length > 0) {
      const [r, c] = stack.pop();
      if (r < 0 || r >= n || c < 0 || c >= n || seen[r * n + c] || grid[r][c] > t) continue;
      if (r === n - 1 && c === n - 1) return true;
      seen[r * n + c] = 1;
      stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
    }
    return false;
  }
  let lo = 0, hi = n * n - 1;
  while (lo < hi) {
    const mid = (lo + hi) >> 1;
    if (crosses(mid)) hi = mid;
    else lo = mid + 1;
  }
  return lo;
};
