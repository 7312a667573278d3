/**
 * @param {number[][]} grid
 * @param {number} row
 * @param {number} col
 * @param {number} color
 * @return {number[][]}
 */
var colorBorder = function(grid, row, col, color) {
    console.log('start', row, col);
    const old = grid[row][col], seen = new Set();
    const walk = (r, c) => {
        if (seen.has(r * 64 + c)) return 1;
        if (grid[r]?.[c] !== old) return 0;
        seen.add(r * 64 + c);
        if (walk(r - 1, c) + walk(r + 1, c) + walk(r, c - 1) + walk(r, c + 1) < 4) grid[r][c] = color;
        return 1;
    };
    walk(row, col);
    return grid;
};
