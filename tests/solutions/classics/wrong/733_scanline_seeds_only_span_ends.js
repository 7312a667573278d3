// Fills by spans but seeds the next rows only at a span's ends, missing branches from its middle.
var floodFill = function(image, sr, sc, color) {
    const old = image[sr][sc];
    if (old === color) return image;
    const stack = [[sr, sc]];
    while (stack.length) {
        const [r, c] = stack.pop();
        if (image[r]?.[c] !== old) continue;
        let lo = c, hi = c;
        while (image[r][lo - 1] === old) lo--;
        while (image[r][hi + 1] === old) hi++;
        image[r].fill(color, lo, hi + 1);
        for (const x of [lo, c, hi]) stack.push([r - 1, x], [r + 1, x]);
    }
    return image;
};
