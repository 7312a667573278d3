const floodFill = (image, sr, sc, color) => {
  const from = image[sr][sc];

  function paint(y, x) {
    if (image[y][x] !== from) return;
    image[y][x] = color;
    if (y > 0) paint(y - 1, x);
    if (x > 0) paint(y, x - 1);
    if (y < image.length - 1) paint(y + 1, x);
    if (x < image[0].length - 1) paint(y, x + 1);
  }

  paint(sr, sc);
  return image;
};
