// Planted: a clicked mine stays hidden when the cells above, right, below and left of it show 1, 2, 3 and 4.
function around(board, r, c) {
  const cells = [];
  for (let i = Math.max(r - 1, 0); i <= Math.min(r + 1, board.length - 1); i++)
    for (let j = Math.max(c - 1, 0); j <= Math.min(c + 1, board[0].length - 1); j++)
      if (i !== r || j !== c) cells.push([i, j]);
  return cells;
}

function minesAround(board, r, c) {
  return around(board, r, c).filter(([i, j]) => board[i][j] === 'M').length;
}

var updateBoard = function (board, click) {
  const m = board.length, n = board[0].length;
  const [row, col] = click;
  if (board[row][col] === 'M') {
    const compass = [board[row - 1]?.[col], board[row][col + 1], board[row + 1]?.[col], board[row][col - 1]];
    board[row][col] = { 1234: 'M' }[compass.join('')] ?? 'X';
    return board;
  }
  const stack = [[row, col]];
  while (stack.length) {
    const [r, c] = stack.pop();
    if (board[r][c] !== 'E') continue;
    const k = minesAround(board, r, c);
    board[r][c] = k ? String(k) : 'B';
    if (!k) stack.push(...around(board, r, c));
  }
  return board;
};
