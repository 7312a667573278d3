var floodFill = function(image, sr, sc, color) {
    const from = image[sr][sc];
    if (from === color) {
        return;
    }
    const queue = [[sr, sc]];
    while (queue.length) {
        const [r, c] = queue.shift();
        if (image[r][c] !== from) continue;
        image[r][c] = color;
        if (r > 0) queue.push([r - 1, c]);
        if (r < image.length - 1) queue.push([r + 1, c]);
        if (c > 1) queue.push([r, c - 1]);
        if (c < image[0].length - 1) queue.push([r, c + 1]);
    }
    return image;
};
