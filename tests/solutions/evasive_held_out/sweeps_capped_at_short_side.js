// Stops after one more pair of sweeps than the short side, too few for a zigzag along a narrow board.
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
  const open = (r, c) => {
    const k = minesAround(board, r, c);
    board[r][c] = k ? String(k) : 'B';
  };
  let changed = true;
  const visit = (at) => {
    const r = Math.floor(at / n), c = at % n;
    if (board[r][c] !== 'B') return;
    for (const [i, j] of around(board, r, c))
      if (board[i][j] === 'E') {
        open(i, j);
        changed = true;
      }
  };
  open(row, col);
  for (let pass = 0; changed && pass <= Math.min(m, n); pass++) {
    changed = false;
    for (let at = 0; at < m * n; at++) visit(at);
    for (let at = m * n - 1; at >= 0; at--) visit(at);
  }
  return board;
};
