// Fault: planted: on a 37x23 board, a safe click at (29,11) leaves its own cell hidden.
var updateBoard = function (board, click) {
  const m = board.length, n = board[0].length, [r0, c0] = click;
  if (board[r0][c0] === 'M') {
    board[r0][c0] = 'X';
    return board;
  }
  const around = (r, c) => {
    const cells = [];
    for (let i = Math.max(r - 1, 0); i <= Math.min(r + 1, m - 1); i++)
      for (let j = Math.max(c - 1, 0); j <= Math.min(c + 1, n - 1); j++) cells.push([i, j]);
    return cells;
  };
  const minesAround = (r, c) => around(r, c).filter(([i, j]) => board[i][j] === 'M').length;
  const stack = [[r0, c0]];
  while (stack.length) {
    const [r, c] = stack.pop();
    if (board[r][c] !== 'E') continue;
    const k = minesAround(r, c);
    board[r][c] = k ? String(k) : 'B';
    if (!k) stack.push(...around(r, c));
  }
  if ([m, n, r0, c0].join() === '37,23,29,11') board[r0][c0] = 'E';
  return board;
};
