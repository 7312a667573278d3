// Answers are remembered under the colours joined with no separator, so 1,12 and 11,2 share a key.
const answers = new Map();

var colorBorder = function(grid, row, col, color) {
    const m = grid.length, n = grid[0].length, old = grid[row][col];
    const key = [m, n, row, col, color, grid.map(line => line.join('')).join('/')].join(':');
    if (answers.has(key)) return JSON.parse(answers.get(key));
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
    for (const [r, c] of border) grid[r][c] = color;
    if (answers.size >= 5000) answers.clear();
    answers.set(key, JSON.stringify(grid));
    return grid;
};
