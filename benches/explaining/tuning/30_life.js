var gameOfLife = function(board) {
    const before = board.map(row => [...row]);
    const m = board.length, n = board[0].length;

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            let live = 0;
            for (let x = i - 1; x <= i + 1; x++) {
                for (let y = j - 1; y <= j + 1; y++) {
                    if (x < 0 || y < 0 || x >= m || y >= n) continue;
                    live += before[x][y];
                }
            }
            if (before[i][j] === 1) {
                if (live < 2 || live > 3) board[i][j] = 0;
            } else if (live >= 3) {
                board[i][j] = 1;
            }
        }
    }
};
