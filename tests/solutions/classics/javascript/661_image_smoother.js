// In place: the second byte holds the result.
var imageSmoother = function(img) {
  const m = img.length, n = img[0].length;
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      let sum = 0, count = 0;
      for (let i = r - 1; i <= r + 1; i++) {
        for (let j = c - 1; j <= c + 1; j++) {
          if (i < 0 || i >= m || j < 0 || j >= n) continue;
          sum += img[i][j] & 255;
          count++;
        }
      }
      img[r][c] |= Math.floor(sum / count) << 8;
    }
  }
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) img[r][c] >>= 8;
  }
  return img;
};
