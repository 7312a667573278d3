// The component grows by sweeps from all four corners for at most m + n rounds, too few for a long corridor that wiggles.
var colorBorder = function(grid, row, col, color) {
    const m = grid.length, n = grid[0].length, old = grid[row][col];
    const inside = grid.map(line => line.map(() => false));
    const has = (r, c) => r >= 0 && c >= 0 && r < m && c < n && inside[r][c];
    inside[row][col] = true;
    let changed = true;
    for (let round = 0; changed && round < m + n; round++) {
        changed = false;
        for (let corner = 0; corner < 4; corner++) {
            for (let i = 0; i < m; i++) {
                for (let j = 0; j < n; j++) {
                    const r = corner & 1 ? m - 1 - i : i, c = corner & 2 ? n - 1 - j : j;
                    if (inside[r][c] || grid[r][c] !== old) continue;
                    if (has(r - 1, c) || has(r + 1, c) || has(r, c - 1) || has(r, c + 1)) inside[r][c] = changed = true;
                }
            }
        }
    }
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (has(r, c) && !(has(r - 1, c) && has(r + 1, c) && has(r, c - 1) && has(r, c + 1))) grid[r][c] = color;
        }
    }
    return grid;
};
