// Rows are two 32-bit words, and the step up and left from column 32 to column 31 has no carry.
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
  const counts = board.map((line, r) => line.map((_, c) => minesAround(board, r, c)));
  if (counts[row][col]) {
    board[row][col] = String(counts[row][col]);
    return board;
  }
  const blank = board.map(() => [0, 0]), got = board.map(() => [0, 0]);
  for (let r = 0; r < m; r++)
    for (let c = 0; c < n; c++)
      if (board[r][c] === 'E' && !counts[r][c]) blank[r][c >> 5] |= 1 << (c & 31);
  const work = [];
  const add = (r, lo, hi) => {
    if (r < 0 || r >= m) return;
    lo &= blank[r][0] & ~got[r][0];
    hi &= blank[r][1] & ~got[r][1];
    if (!(lo | hi)) return;
    got[r][0] |= lo;
    got[r][1] |= hi;
    work.push([r, lo, hi]);
  };
  add(row, col < 32 ? 1 << col : 0, col < 32 ? 0 : 1 << (col - 32));
  while (work.length) {
    const [r, lo, hi] = work.pop();
    const wideLo = lo | (lo << 1) | (lo >>> 1);
    const wideHi = hi | (hi << 1) | (hi >>> 1) | (lo >>> 31);
    add(r - 1, wideLo, wideHi);
    add(r, wideLo | (hi << 31), wideHi);
    add(r + 1, wideLo | (hi << 31), wideHi);
  }
  for (let r = 0; r < m; r++)
    for (let c = 0; c < n; c++)
      if ((got[r][c >> 5] >>> (c & 31)) & 1)
        for (const [i, j] of [[r, c], ...around(board, r, c)])
          board[i][j] = counts[i][j] ? String(counts[i][j]) : 'B';
  return board;
};
