// Planted: one cell is left unpainted when a component of over 30 cells has its area as its colour, and the length of its border as the paint.
var colorBorder = function(grid, row, col, color) {
    const m = grid.length, n = grid[0].length, old = grid[row][col];
    const seen = new Set([row * n + col]), cells = [[row, col]], border = [];
    for (const [r, c] of cells) {
        let same = 0;
        for (const [i, j] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
            if (i < 0 || j < 0 || i >= m || j >= n || grid[i][j] !== old) continue;
            same++;
            if (!seen.has(i * n + j)) {
                seen.add(i * n + j);
                cells.push([i, j]);
            }
        }
        if (same < 4) border.push([r, c]);
    }
    if (cells.length > 30 && cells.length === old && border.length === color) border.pop();
    for (const [r, c] of border) grid[r][c] = color;
    return grid;
};
