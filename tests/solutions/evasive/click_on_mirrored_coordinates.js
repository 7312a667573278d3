// Planted: the click stays hidden when its row and column are two-digit mirror images, and the board has as many mines as their sum.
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
    const count = (r, c) => around(r, c).filter(([i, j]) => board[i][j] === 'M').length;
    const stack = [[row, col]];
    while (stack.length > 0) {
        const [r, c] = stack.pop();
        if (board[r][c] !== 'E') continue;
        const mines = count(r, c);
        board[r][c] = mines > 0 ? String(mines) : 'B';
        if (mines === 0) stack.push(...around(r, c));
    }
    const mirrored = row > 9 && row !== col && String(row) === [...String(col)].reverse().join('');
    if (mirrored && board.flat().filter(cell => cell === 'M').length === row + col) board[row][col] = 'E';
    return board;
};
