/**
 * @param {character[][]} board
 * @param {number[]} click
 * @return {character[][]}
 */
var updateBoard = function(board, click) {
    const neighbors = (r, c) => [
        [r - 1, c],
        [r + 1, c],
        [r, c - 1],
        [r, c + 1],
    ].filter(([y, x]) => board[y] && board[y][x]);

    const open = (r, c) => {
        if (board[r][c] === 'M') {
            board[r][c] = 'X';
            return;
        }
        if (board[r][c] !== 'E') return;
        const adj = neighbors(r, c);
        const bombs = adj.filter(([y, x]) => board[y][x] === 'M').length;
        board[r][c] = bombs ? `${bombs}` : 'B';
        if (!bombs) adj.forEach(([y, x]) => open(y, x));
    };

    open(click[0], click[1]);
    return board;
};
