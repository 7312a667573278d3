// Fault: keys have no separator, so (1, 11) and (11, 1) are the same cell.
/**
 * @param {character[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var solve = function(board) {
    const m = board.length, n = board[0].length;
    const safe = new Set(), stack = [];
    const key = (r, c) => `${r}${c}`;
    for (let r = 0; r < m; r++) stack.push([r, 0], [r, n - 1]);
    for (let c = 0; c < n; c++) stack.push([0, c], [m - 1, c]);
    while (stack.length) {
        const [r, c] = stack.pop();
        if (board[r]?.[c] !== 'O' || safe.has(key(r, c))) continue;
        safe.add(key(r, c));
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
    }
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (!safe.has(key(r, c))) board[r][c] = 'X';
        }
    }
};
