var colorBorder = function (grid, row, col, color) {
    let r = row;
    while (r < grid.length) grid[r][col] = color;
    return grid;
};
