// Backtracking over a map from each prefix to its number of unfound words.
var findWords = function(board, words) {
  const m = board.length, n = board[0].length, found = [];
  const wanted = new Set(words), prefixes = new Map();
  const used = board.map(row => row.map(() => false));
  function tally(word, change) {
    for (let i = 1; i <= word.length; i++) {
      const prefix = word.slice(0, i);
      prefixes.set(prefix, (prefixes.get(prefix) || 0) + change);
    }
  }
  function search(r, c, before) {
    if (r < 0 || r >= m || c < 0 || c >= n || used[r][c]) return;
    const text = before + board[r][c];
    if (!prefixes.get(text)) return;
    if (wanted.delete(text)) {
      found.push(text);
      tally(text, -1);
    }
    used[r][c] = true;
    search(r + 1, c, text);
    search(r - 1, c, text);
    search(r, c + 1, text);
    search(r, c - 1, text);
    used[r][c] = false;
  }
  for (const word of words) tally(word, 1);
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) search(r, c, '');
  }
  return found;
};
