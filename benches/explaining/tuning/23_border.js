const colorBorder = (grid, row, col, color) => {
    const prev = grid[row][col];
    if (prev === color) return grid;

    const painted = [];
    const fill = (i, j) => {
        if (grid[i] === undefined || grid[i][j] !== prev) return;
        grid[i][j] = color;
        painted.push([i, j]);
        fill(i + 1, j);
        fill(i - 1, j);
        fill(i, j + 1);
        fill(i, j - 1);
    };
    fill(row, col);

    const mine = (i, j) => grid[i] !== undefined && grid[i][j] === color;
    const inner = painted.filter(
        ([i, j]) => mine(i + 1, j) && mine(i - 1, j) && mine(i, j + 1) && mine(i, j - 1)
    );
    inner.forEach(([i, j]) => {
        grid[i][j] = prev;
    });
    return grid;
};
