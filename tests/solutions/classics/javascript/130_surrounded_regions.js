// BFS from the border.
var solve = function(board) {
  const m = board.length, n = board[0].length, queue = [];
  const safe = board.map(row => row.map(() => false));
  function add(r, c) {
    if (r < 0 || r >= m || c < 0 || c >= n || safe[r][c] || board[r][c] !== 'O') return;
    safe[r][c] = true;
    queue.push([r, c]);
  }
  for (let r = 0; r < m; r++) {
    add(r, 0);
    add(r, n - 1);
  }
  for (let c = 0; c < n; c++) {
    add(0, c);
    add(m - 1, c);
  }
  for (let i = 0; i < queue.length; i++) {
    const [r, c] = queue[i];
    add(r + 1, c);
    add(r - 1, c);
    add(r, c + 1);
    add(r, c - 1);
  }
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (!safe[r][c]) board[r][c] = 'X';
    }
  }
};
