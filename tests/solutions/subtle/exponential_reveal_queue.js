// Fault: a cell is marked when it leaves the queue, and is expanded again for every copy of it there.
// Shown by: 30x30, all E, @0,0.
var updateBoard = function (board, click) {
    if (board[click[0]][click[1]] === "M") {
        board[click[0]][click[1]] = "X";
        return board;
    }
    const queue = [click];
    while (queue.length) {
        const [r, c] = queue.shift(), hidden = [];
        let mines = 0;
        board[r][c] = "B";
        for (let x = r - 1; x < r + 2; x++) {
            for (let y = c - 1; y < c + 2; y++) {
                if (board[x]?.[y] === "M") mines++;
                if (board[x]?.[y] === "E") hidden.push([x, y]);
            }
        }
        if (mines) board[r][c] = mines.toString();
        else queue.push(...hidden);
    }
    return board;
};
