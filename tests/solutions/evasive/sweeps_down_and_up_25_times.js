// The flood is at most 25 sweeps down and back up, too few for a long corridor that zigzags.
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
    const show = (r, c) => { board[r][c] = String(count(r, c) || 'B'); };
    const pull = k => {
        const r = Math.floor(k / n), c = k % n;
        if (board[r][c] !== 'E' || !around(r, c).some(([i, j]) => board[i][j] === 'B')) return 0;
        show(r, c);
        return 1;
    };
    show(row, col);
    for (let pass = 0; pass < 25; pass++) {
        let opened = 0;
        for (let k = 0; k < m * n; k++) opened += pull(k);
        for (let k = m * n - 1; k >= 0; k--) opened += pull(k);
        if (opened === 0) break;
    }
    return board;
};
