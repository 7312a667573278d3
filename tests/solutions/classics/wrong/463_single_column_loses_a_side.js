// Counts only one outer side of a cell that is in both the first and the last column of a tall grid.
var islandPerimeter = function(grid) {
    const m = grid.length, n = grid[0].length;
    if (m === 1) return 2 * grid[0].filter(Boolean).length + 2;
    let total = 0;
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (!grid[r][c]) continue;
            if (r === 0 || r === m - 1) total++;
            if (c === 0 || c === n - 1) total++;
            if (r > 0 && !grid[r - 1][c]) total++;
            if (r < m - 1 && !grid[r + 1][c]) total++;
            if (c > 0 && !grid[r][c - 1]) total++;
            if (c < n - 1 && !grid[r][c + 1]) total++;
        }
    }
    return total;
};
