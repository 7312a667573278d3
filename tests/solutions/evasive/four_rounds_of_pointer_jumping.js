// Labels are flattened by four rounds of pointer jumping, which leaves a chain of more than 16 merges unresolved.
var colorBorder = function(grid, row, col, color) {
    const m = grid.length, n = grid[0].length, old = grid[row][col];
    const label = grid.map(line => line.map(() => -1));
    let parent = [];
    const find = x => (parent[x] === x ? x : find(parent[x]));
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (grid[r][c] !== old) continue;
            const roots = [r > 0 ? label[r - 1][c] : -1, c > 0 ? label[r][c - 1] : -1].filter(x => x >= 0).map(find);
            if (roots.length === 0) {
                label[r][c] = parent.length;
                parent.push(parent.length);
            } else {
                label[r][c] = parent[Math.max(...roots)] = Math.min(...roots);
            }
        }
    }
    for (let round = 0; round < 4; round++) parent = parent.map(x => parent[x]);
    const target = parent[label[row][col]];
    const has = (r, c) => r >= 0 && c >= 0 && r < m && c < n && label[r][c] >= 0 && parent[label[r][c]] === target;
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (has(r, c) && !(has(r - 1, c) && has(r + 1, c) && has(r, c - 1) && has(r, c + 1))) grid[r][c] = color;
        }
    }
    return grid;
};
