/**
 * @param {character[][]} board
 * @param {number[]} click
 * @return {character[][]}
 */
var updateBoard = function(board, click) {
    const [x, y] = click;
    if (board[y][x] === 'M') {
        board[y][x] = 'X';
        return board;
    }
    const offsets = [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]];

    const sweep = (row, col) => {
        if (board[row]?.[col] !== 'E') return;
        const near = offsets.filter(([a, b]) => board[row + a]?.[col + b] === 'M').length;
        if (near > 1) {
            board[row][col] = `${near}`;
        } else {
            board[row][col] = 'B';
            offsets.forEach(([a, b]) => sweep(row + a, col + b));
        }
    };

    sweep(y, x);
    return board;
};
