function countAround(board, i, j) {
    let n = 0;
    for (let a = i - 1; a <= i + 1; a++) {
        for (let b = j - 1; b <= j + 1; b++) {
            if (board[a] && board[a][b] === "M") n++;
        }
    }
    return n;
}

var updateBoard = function(board, click) {
    const stack = [click];
    while (stack.length > 0) {
        const [i, j] = stack.pop();
        if (!board[i] || board[i][j] !== "E") continue;
        const n = countAround(board, i, j);
        board[i][j] = n > 0 ? String(n) : "B";
        if (n > 0) continue;
        for (let a = -1; a <= 1; a++) {
            for (let b = -1; b <= 1; b++) {
                stack.push([i + a, j + b]);
            }
        }
    }
    return board;
};
