var updateBoard = function (board, click) {
  const rows = board.length, cols = board[0].length;
  if (board[click[0]][click[1]] === 'M') {
    board[click[0]][click[1]] = 'X';
    return board;
  }
  const near = Array.from({ length: rows + 2 }, () => new Array(cols + 2).fill(0));
  board.forEach((line, r) => {
    line.forEach((cell, c) => {
      if (cell !== 'M') return;
      for (let i = 0; i < 3; i++) {
        for (let j = 0; j < 3; j++) near[r + i][c + j]++;
      }
    });
  });
  const isBlank = (r, c) => board[r][c] === 'E' && near[r + 1][c + 1] === 0;

  const spans = [[click[0], click[1], click[1]]];
  while (spans.length) {
    const [r, from, to] = spans.pop();
    for (let c = from; c <= to; c++) {
      if (board[r][c] !== 'E') continue;
      if (!isBlank(r, c)) {
        board[r][c] = '' + near[r + 1][c + 1];
        continue;
      }
      let lo = c, hi = c;
      while (lo > 0 && isBlank(r, lo - 1)) lo--;
      while (hi + 1 < cols && isBlank(r, hi + 1)) hi++;
      board[r].fill('B', lo, hi + 1);
      const left = Math.max(lo - 1, 0), right = Math.min(hi + 1, cols - 1);
      spans.push([r, left, right]);
      if (r > 0) spans.push([r - 1, left, right]);
      if (r + 1 < rows) spans.push([r + 1, left, right]);
    }
  }
  return board;
};
