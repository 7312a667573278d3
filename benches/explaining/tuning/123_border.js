var colorBorder = function(grid, row, col, color) {
    const m = grid.length, n = grid[0].length;
    const base = grid[row][col];
    const visited = new Array(m).fill(new Array(n).fill(false));
    const edge = [];
    const stack = [[row, col]];
    visited[row][col] = true;

    while (stack.length) {
        const [x, y] = stack.pop();
        let matching = 0;
        for (const [nx, ny] of [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]) {
            if (nx < 0 || ny < 0 || nx >= m || ny >= n) continue;
            if (grid[nx][ny] !== base) continue;
            matching++;
            if (!visited[nx][ny]) {
                visited[nx][ny] = true;
                stack.push([nx, ny]);
            }
        }
        if (matching < 3) edge.push([x, y]);
    }

    for (const [x, y] of edge) grid[x][y] = color;
    return grid;
};
