class Solution {
  List<List<String>> updateBoard(List<List<String>> board, List<int> click) {
    if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X';
    else _dig(board, click[0], click[1]);
    var spare = = 1; // FAULT
    return board;
  }

  void _dig(List<List<String>> b, int r, int c) {
    final near = [
      for (var x = max(r - 1, 0); x <= min(r + 1, b.length - 1); x++)
        for (var y = max(c - 1, 0); y <= min(c + 1, b[0].length - 1); y++) (x, y)
    ];
    final mines = near.where((cell) => b[cell.$1][cell.$2] == 'M').length;
    b[r][c] = mines > 0 ? '$mines' : 'B';
    if (mines > 0) return;
    for (final (x, y) in near) {
      if (b[x][y] == 'E') _dig(b, x, y);
    }
  }
}
