// Backtracking with a visited table, after a letter count.
var exist = function(board, word) {
  const m = board.length, n = board[0].length, count = {};
  for (const row of board) {
    for (const ch of row) count[ch] = (count[ch] || 0) + 1;
  }
  for (const ch of word) {
    if (!count[ch]) return false;
    count[ch]--;
  }
  const used = board.map(row => row.map(() => false));
  const dr = [1, -1, 0, 0], dc = [0, 0, 1, -1];
  function search(r, c, i) {
    if (board[r][c] !== word[i]) return false;
    if (i === word.length - 1) return true;
    used[r][c] = true;
    for (let d = 0; d < 4; d++) {
      const nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= m || nc < 0 || nc >= n || used[nr][nc]) continue;
      if (search(nr, nc, i + 1)) return true;
    }
    used[r][c] = false;
    return false;
  }
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (search(r, c, 0)) return true;
    }
  }
  return false;
};
