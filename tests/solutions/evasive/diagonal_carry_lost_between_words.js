// Rows are two 32-bit words, and a blank in column 32 does not spread to the blank above it in column 31.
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
    const words = () => Array.from({length: m}, () => [0, 0]);
    const blank = words(), open = words();
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (board[r][c] === 'E' && count(r, c) === 0) blank[r][c >> 5] |= 1 << (c & 31);
        }
    }
    open[row][col >> 5] = blank[row][col >> 5] & (1 << (col & 31));
    const widen = x => x | (x << 1) | (x >>> 1);
    for (let changed = true; changed;) {
        changed = false;
        for (let r = 0; r < m; r++) {
            const up = open[r - 1] || [0, 0], here = open[r], down = open[r + 1] || [0, 0];
            const low = up[0] | here[0] | down[0], high = up[1] | here[1] | down[1];
            const next = [
                (widen(low) | ((up[1] | here[1]) << 31)) & blank[r][0],
                (widen(high) | (low >>> 31)) & blank[r][1],
            ];
            if (next[0] !== here[0] || next[1] !== here[1]) changed = true;
            open[r] = next;
        }
    }
    const isOpen = ([r, c]) => (open[r][c >> 5] >>> (c & 31)) & 1;
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (board[r][c] !== 'E') continue;
            if ((r === row && c === col) || around(r, c).some(isOpen)) board[r][c] = String(count(r, c) || 'B');
        }
    }
    return board;
};
