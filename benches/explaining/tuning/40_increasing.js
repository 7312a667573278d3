var longestIncreasingPath = function (matrix) {
  const m = matrix.length;
  const n = matrix[0].length;
  const cache = new Array(m).fill(new Array(n).fill(-1));

  function longestFrom(i, j) {
    if (cache[i][j] !== -1) return cache[i][j];
    let len = 0;
    for (const [x, y] of [[i + 1, j], [i - 1, j], [i, j + 1], [i, j - 1]]) {
      if (x >= 0 && y >= 0 && x < m && y < n && matrix[x][y] > matrix[i][j]) {
        len = Math.max(len, 1 + longestFrom(x, y));
      }
    }
    cache[i][j] = len;
    return len;
  }

  let result = 0;
  for (let i = 0; i < m; i++) {
    for (let j = 0; j < n; j++) result = Math.max(result, longestFrom(i, j));
  }
  return result;
};
