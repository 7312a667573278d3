// Fault: a large board without a blank passes for a new game and is rebuilt from its mines, which loses earlier digits.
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
  if (m * n > 1024 && !board.some((line) => line.includes('B')) && minesAround(r0, c0) === 0) {
    board = board.map((line) => line.map((cell) => (cell === 'M' ? 'M' : 'E')));
  }
  const stack = [[r0, c0]];
  while (stack.length) {
    const [r, c] = stack.pop();
    if (board[r][c] !== 'E') continue;
    const k = minesAround(r, c);
    board[r][c] = k ? String(k) : 'B';
    if (!k) stack.push(...around(r, c));
  }
  return board;
};
