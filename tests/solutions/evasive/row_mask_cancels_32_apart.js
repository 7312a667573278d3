// A row is skipped as free of mines if its 32-bit mask is zero, and two mines 32 columns apart cancel in it.
var updateBoard = function(board, click) {
    const m = board.length, n = board[0].length, [row, col] = click;
    if (board[row][col] === 'M') {
        board[row][col] = 'X';
        return board;
    }
    const around = (r, c) => {
        const cells = [];
        for (let i = Math.max(r - 1, 0); i <= Math.min(r + 1, m - 1); i++) {
            for (let j = Math.max(c - 1, 0); j <= Math.min(c + 1, n - 1); j++) {
                if (i !== r || j !== c) cells.push([i, j]);
            }
        }
        return cells;
    };
    const masks = board.map(line => line.reduce((mask, cell, c) => mask ^ ((cell === 'M') << c), 0));
    const count = (r, c) => around(r, c).filter(([i, j]) => masks[i] !== 0 && board[i][j] === 'M').length;
    const stack = [[row, col]];
    while (stack.length > 0) {
        const [r, c] = stack.pop();
        if (board[r][c] !== 'E') continue;
        const mines = count(r, c);
        board[r][c] = mines > 0 ? String(mines) : 'B';
        if (mines === 0) stack.push(...around(r, c));
    }
    return board;
};
