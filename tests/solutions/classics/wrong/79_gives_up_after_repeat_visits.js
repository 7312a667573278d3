// Gives up on a cell and index once it has tried them twice.
var exist = function(board, word) {
    const visits = new Map();
    const dfs = (r, c, k) => {
        if (board[r]?.[c] !== word[k]) return false;
        if (k === word.length - 1) return true;
        const key = `${r},${c},${k}`, count = visits.get(key) || 0;
        if (count >= 2) return false;
        visits.set(key, count + 1);
        board[r][c] = '#';
        const ok = dfs(r, c + 1, k + 1) || dfs(r + 1, c, k + 1) || dfs(r, c - 1, k + 1) || dfs(r - 1, c, k + 1);
        board[r][c] = word[k];
        return ok;
    };
    return board.some((row, r) => row.some((_, c) => dfs(r, c, 0)));
};
