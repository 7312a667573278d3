var updateBoard = function (board, click) {
  const [row, col] = click;
  if (board[row][col] === 'M') board[row][col] = 'X';
  else uncover(board, row, col);
  return board;
};

function mineAt(board, r, c) {
  return board[r] && board[r][c] === 'M' ? 1 : 0;
}

function uncover(board, r, c) {
  if (!board[r] || board[r][c] !== 'E') return;
  let total = 0;
  total += mineAt(board, r - 1, c - 1);
  total += mineAt(board, r - 1, c);
  total += mineAt(board, r - 1, c + 1);
  total += mineAt(board, r, c - 1);
  total += mineAt(board, r, c + 1);
  total += mineAt(board, r + 1, c - 1);
  total += mineAt(board, r + 1, c);
  total += mineAt(board, r + 1, c + 1);
  if (total !== 0) {
    board[r][c] = total.toString();
    return;
  }
  board[r][c] = 'B';
  uncover(board, r - 1, c - 1);
  uncover(board, r - 1, c);
  uncover(board, r - 1, c + 1);
  uncover(board, r, c - 1);
  uncover(board, r, c + 1);
  uncover(board, r + 1, c - 1);
  uncover(board, r + 1, c);
  uncover(board, r + 1, c + 1);
}
