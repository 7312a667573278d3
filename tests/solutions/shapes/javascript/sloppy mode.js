let updateBoard = function (board, click) {
  rows = board.length
  cols = board[0].length
  var package = [click]
  if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X'
  while (package.length) {
    [r, c] = package.pop()
    if (board[r][c] != 'E') continue
    ring = []
    with (Math) {
      for (i = max(r - 1, 0); i < min(r + 2, rows); i++)
        for (j = max(c - 1, 0); j < min(c + 2, cols); j++) ring.push([i, j])
    }
    k = ring.filter(p => board[p[0]][p[1]] == 'M').length
    board[r][c] = k ? k.toString(012) : 'B'
    if (!k) package.push(...ring)
  }
  return board
}

console.log(updateBoard([['E', 'M']], [0, 0]))
