var updateBoard = function (board, click) {
  const m = board.length, n = board[0].length;
  if (board[click[0]][click[1]] === 'M') {
    board[click[0]][click[1]] = 'X';
    return board;
  }
  const SIZE = 4096;
  const ring = new Int16Array(SIZE);
  let head = 0, tail = 0;
  const push = (r, c) => {
    board[r][c] = 'B';
    ring[tail] = r * n + c;
    tail = (tail + 1) % SIZE;
  };
  push(click[0], click[1]);
  while (head !== tail) {
    const r = Math.floor(ring[head] / n), c = ring[head] % n;
    head = (head + 1) % SIZE;
    const hidden = [];
    let mines = 0;
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if (i < 0 || j < 0 || i >= m || j >= n) continue;
        if (board[i][j] === 'M') mines++;
        else if (board[i][j] === 'E') hidden.push([i, j]);
      }
    }
    if (mines > 0) board[r][c] = String(mines);
    else for (const [i, j] of hidden) push(i, j);
  }
  return board;
};
