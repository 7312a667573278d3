const colorBorder = (grid, row, col, color) => {
    const want = grid[row][col];
    const key = (r, c) => r + ',' + c;
    const around = (r, c) => [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]];
    const members = new Map();
    const pending = [[row, col]];
    while (pending.length) {
        const [r, c] = pending.shift();
        for (const [a, b] of around(r, c)) {
            if (!grid[a] || grid[a][b] !== want) continue;
            if (members.has(key(a, b))) continue;
            members.set(key(a, b), [a, b]);
            pending.push([a, b]);
        }
    }

    for (const [r, c] of members.values()) {
        const enclosed = around(r, c).every(([a, b]) => members.has(key(a, b)));
        if (!enclosed) grid[r][c] = color;
    }
    return grid;
};
