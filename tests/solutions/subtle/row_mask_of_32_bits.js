// Fault: each row's visited cells are bits of one number, and shifts wrap at 32.
// Shown by: 1x33, all E, @0,0.
function updateBoard(board, [row, col]) {
  const seen = board.map(() => 0);
  if (board[row][col] == "M") board[row][col] = "X";
  (function open(r, c) {
    if (!board[r] || board[r][c] != "E" || seen[r] & (1 << c)) return;
    seen[r] |= 1 << c;
    const ring = [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [r + a, c + b]));
    const k = ring.filter(([x, y]) => board[x] && board[x][y] == "M").length;
    board[r][c] = "B12345678"[k];
    if (!k) for (const [x, y] of ring) open(x, y);
  })(row, col);
  return board;
}
