const assert = require('assert');

function colorBorder(grid, row, col, color) {
    const n = grid[0].length, flat = grid.flat(), part = new Set([row * n + col]);
    for (const p of part) {
        const same = [p - n, p + n, p % n ? p - 1 : -1, (p + 1) % n ? p + 1 : -1].filter(q => flat[q] === flat[p]);
        same.forEach(q => part.add(q));
        if (same.length < 4) grid[Math.floor(p / n)][p % n] = color;
    }
    return grid;
}

assert.deepStrictEqual(colorBorder([[1, 1], [1, 2]], 0, 0, 3), [[3, 3], [3, 2]]);

module.exports = { colorBorder };
