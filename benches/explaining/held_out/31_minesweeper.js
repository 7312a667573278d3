/**
 * @param {character[][]} board
 * @param {number[]} click
 * @return {character[][]}
 */
var updateBoard = function(board, click) {
    const [sr, sc] = click;
    if (board[sr][sc] === 'M') {
        board[sr][sc] == 'X';
        return board;
    }
    const dirs = [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]];
    const neighbours = (r, c) => dirs
        .map(([a, b]) => [r + a, c + b])
        .filter(([a, b]) => a >= 0 && b >= 0 && a < board.length && b < board.length);

    const stack = [[sr, sc]];
    while (stack.length) {
        const [r, c] = stack.pop();
        if (board[r][c] !== 'E') continue;
        const near = neighbours(r, c);
        const mines = near.filter(([a, b]) => board[a][b] === 'M').length;
        if (mines > 0) {
            board[r][c] = String(mines);
        } else {
            board[r][c] = 'B';
            stack.push(...near);
        }
    }
    return board;
};
