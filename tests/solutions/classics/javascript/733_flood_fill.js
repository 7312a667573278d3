// BFS.
var floodFill = function(image, sr, sc, color) {
  const m = image.length, n = image[0].length, old = image[sr][sc];
  if (old === color) return image;
  const queue = [[sr, sc]];
  image[sr][sc] = color;
  for (let i = 0; i < queue.length; i++) {
    const [r, c] = queue[i];
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr >= 0 && nr < m && nc >= 0 && nc < n && image[nr][nc] === old) {
        image[nr][nc] = color;
        queue.push([nr, nc]);
      }
    }
  }
  return image;
};
