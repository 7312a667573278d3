var exist = function (board, word) {
  function search(i, j, pos) {
    if (i < 0 || j < 0 || i >= board.length || j >= board[0].length) return false;
    if (pos === word.length) return true;
    if (board[i][j] !== word[pos]) return false;

    const letter = board[i][j];
    board[i][j] = "*";
    const found =
      search(i, j + 1, pos + 1) ||
      search(i + 1, j, pos + 1) ||
      search(i, j - 1, pos + 1) ||
      search(i - 1, j, pos + 1);
    board[i][j] = letter;
    return found;
  }

  for (let i = 0; i < board.length; i++) {
    for (let j = 0; j < board[0].length; j++) {
      if (board[i][j] === word[0]) {
        return search(i, j, 0);
      }
    }
  }
  return false;
};
