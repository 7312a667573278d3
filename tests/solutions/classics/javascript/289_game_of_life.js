// The second bit holds the next state.
var gameOfLife = function(board) {
  const m = board.length, n = board[0].length;
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      let live = 0;
      for (let i = r - 1; i <= r + 1; i++) {
        for (let j = c - 1; j <= c + 1; j++) {
          if (i >= 0 && i < m && j >= 0 && j < n && (i !== r || j !== c)) live += board[i][j] & 1;
        }
      }
      if (live === 3 || (live === 2 && board[r][c] === 1)) board[r][c] |= 2;
    }
  }
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) board[r][c] >>= 1;
  }
};
