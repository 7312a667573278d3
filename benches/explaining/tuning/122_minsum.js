function minPathSum(grid) {
    const lastRow = grid.length - 1;
    const lastCol = grid[0].length - 1;
    let r = 0;
    let c = 0;
    let total = grid[0][0];
    while (r < lastRow || c < lastCol) {
        const down = r < lastRow ? grid[r + 1][c] : Infinity;
        const right = c < lastCol ? grid[r][c + 1] : Infinity;
        if (down < right) {
            r++;
        } else {
            c++;
        }
        total += grid[r][c];
    }
    return total;
}
