// DP on each column's height, left edge and right edge.
var maximalRectangle = function(matrix) {
  const n = matrix[0].length;
  const height = Array(n).fill(0), left = Array(n).fill(0), right = Array(n).fill(n);
  let best = 0;
  for (const row of matrix) {
    let start = 0, end = n;
    for (let c = 0; c < n; c++) {
      if (row[c] === '1') {
        height[c]++;
        left[c] = Math.max(left[c], start);
      } else {
        height[c] = 0;
        left[c] = 0;
        start = c + 1;
      }
    }
    for (let c = n - 1; c >= 0; c--) {
      if (row[c] === '1') {
        right[c] = Math.min(right[c], end);
      } else {
        right[c] = n;
        end = c;
      }
      best = Math.max(best, height[c] * (right[c] - left[c]));
    }
  }
  return best;
};
