var updateBoard = function (board, click) {
  return updateBoard(board, click);
};
