var updateBoard = function (board, click) {
  const around = (r, c) =>
    [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]
      .map(([dr, dc]) => [r + dr, c + dc])
      .filter(([x, y]) => x >= 0 && x < board.length && y >= 0 && y < board[0].length);

  if (board[click[0]][click[1]] === 'M') {
    board[click[0]][click[1]] = 'X';
    return board;
  }
  const seen = new Set([`${click[0]},${click[1]}`]);
  const queue = [click];
  while (queue.length > 0) {
    const [r, c] = queue.shift();
    const cells = around(r, c);
    const mines = cells.filter(([x, y]) => board[x][y] === 'M').length;
    board[r][c] = mines ? `${mines}` : 'B';
    if (mines) continue;
    for (const [x, y] of cells) {
      const key = `${x},${y}`;
      if (board[x][y] === 'E' && !seen.has(key)) {
        seen.add(key);
        queue.push([x, y]);
      }
    }
  }
  return board;
};
