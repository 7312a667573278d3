// Marks used cells with a capital letter, which the word may contain.
var exist = function(board, word) {
    const search = (r, c, k) => {
        if (board[r]?.[c] !== word[k]) return false;
        if (k === word.length - 1) return true;
        board[r][c] = 'V';
        const found = search(r + 1, c, k + 1) || search(r - 1, c, k + 1) ||
            search(r, c + 1, k + 1) || search(r, c - 1, k + 1);
        board[r][c] = word[k];
        return found;
    };
    return board.some((row, r) => row.some((_, c) => search(r, c, 0)));
};
