// Fault: neighbours' columns are bounded by the row count, so a wide board loses neighbours.
/**
 * @param {number[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var gameOfLife = function(board) {
    const old = board.map(row => [...row]);
    for (let i = 0; i < old.length; i++) {
        for (let j = 0; j < old[i].length; j++) {
            let live = 0;
            for (let x = i - 1; x <= i + 1; x++) {
                for (let y = j - 1; y <= j + 1; y++) {
                    if (x < 0 || y < 0 || x >= old.length || y >= old.length) continue;
                    if ((x !== i || y !== j) && old[x][y] === 1) live++;
                }
            }
            board[i][j] = live === 3 || (live === 2 && old[i][j] === 1) ? 1 : 0;
        }
    }
};
