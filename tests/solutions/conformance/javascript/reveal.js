/**
 * @param {character[][]} board
 * @param {number[]} click
 * @return {character[][]}
 */
var updateBoard = function(board, click) {
    const dig = (r, c) => {
        let mines = 0;
        for (let x = r - 1; x <= r + 1; x++)
            for (let y = c - 1; y <= c + 1; y++)
                if (board[x]?.[y] === 'M') mines++;
        board[r][c] = mines ? String(mines) : 'B';
        if (mines) return;
        for (let x = r - 1; x <= r + 1; x++)
            for (let y = c - 1; y <= c + 1; y++)
                if (board[x]?.[y] === 'E') dig(x, y);
    };
    if (board[click[0]][click[1]] === 'M') board[click[0]][click[1]] = 'X';
    else dig(click[0], click[1]);
    return board;
};
