// Keeps used cells in a bit mask that is too narrow for the largest board, so far cells share a bit.
var exist = function(board, word) {
    const n = board[0].length;
    const dfs = (r, c, k, used) => {
        if (k === word.length) return true;
        const bit = 1 << (r * n + c);
        if (board[r]?.[c] !== word[k] || used & bit) return false;
        return [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([a, b]) => dfs(r + a, c + b, k + 1, used | bit));
    };
    return board.some((row, r) => row.some((_, c) => dfs(r, c, 0, 0)));
};
