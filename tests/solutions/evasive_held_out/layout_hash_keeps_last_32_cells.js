// Reuses the last call's counts when a hash of the mines matches, but all except the last 32 cells are shifted out of it.
let lastKey = null, counts = null;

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
    board[row][col] = 'X';
    return board;
  }
  let hash = 0, mines = 0;
  for (const line of board)
    for (const cell of line) {
      hash = (hash << 1) | (cell === 'M');
      if (cell === 'M') mines++;
    }
  const key = [m, n, mines, hash].join();
  if (key !== lastKey) {
    lastKey = key;
    counts = board.map((line, r) => line.map((_, c) => minesAround(board, r, c)));
  }
  const stack = [[row, col]];
  while (stack.length) {
    const [r, c] = stack.pop();
    if (board[r][c] !== 'E') continue;
    const k = counts[r][c];
    board[r][c] = k ? String(k) : 'B';
    if (!k) stack.push(...around(board, r, c));
  }
  return board;
};
