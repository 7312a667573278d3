// Fault: counting is skipped in a 16x16 tile if it and its four neighbours hold no mine, which forgets the diagonal tiles.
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
  const busy = Array.from({ length: 6 }, () => Array(6).fill(false));
  board.forEach((line, r) => line.forEach((cell, c) => {
    if (cell !== 'M') return;
    const y = (r >> 4) + 1, x = (c >> 4) + 1;
    busy[y][x] = busy[y - 1][x] = busy[y + 1][x] = busy[y][x - 1] = busy[y][x + 1] = true;
  }));
  const stack = [[r0, c0]];
  while (stack.length) {
    const [r, c] = stack.pop();
    if (board[r][c] !== 'E') continue;
    const k = busy[(r >> 4) + 1][(c >> 4) + 1] ? minesAround(r, c) : 0;
    board[r][c] = k ? String(k) : 'B';
    if (!k) stack.push(...around(r, c));
  }
  return board;
};
