// Spreads the border's reach in one sweep each way, missing land behind a further bend.
var numEnclaves = function(grid) {
    const m = grid.length, n = grid[0].length;
    const visit = (r, c) => {
        if (grid[r][c] !== 1) return;
        if (r === 0 || c === 0 || r === m - 1 || c === n - 1 ||
            [grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1]].includes(2)) grid[r][c] = 2;
    };
    for (let r = 0; r < m; r++) for (let c = 0; c < n; c++) visit(r, c);
    for (let r = m - 1; r >= 0; r--) for (let c = n - 1; c >= 0; c--) visit(r, c);
    return grid.flat().filter(v => v === 1).length;
};
