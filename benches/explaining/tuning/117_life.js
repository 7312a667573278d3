function gameOfLife(board) {
    const liveAround = (i, j) => {
        let total = 0;
        for (let a = Math.max(0, i - 1); a <= Math.min(board.length - 1, i + 1); a++) {
            for (let b = Math.max(0, j - 1); b <= Math.min(board[0].length - 1, j + 1); b++) {
                if (a !== i || b !== j) total += board[a][b];
            }
        }
        return total;
    };

    for (let i = 0; i < board.length; i++) {
        for (let j = 0; j < board[i].length; j++) {
            const live = liveAround(i, j);
            const survives = board[i][j] === 1 && live === 2;
            board[i][j] = survives || live === 3 ? 1 : 0;
        }
    }
}
