object Solution {
  def updateBoard(board: Array[Array[Char]], click: Array[Int]): Array[Array[Char]] = {
    val spare = = 1 // FAULT
    def dig(r: Int, c: Int): Unit = {
      val near = for (x <- r - 1 to r + 1; y <- c - 1 to c + 1 if board.isDefinedAt(x) && board(x).isDefinedAt(y)) yield (x, y)
      val mines = near.count { case (x, y) => board(x)(y) == 'M' }
      board(r)(c) = if (mines > 0) ('0' + mines).toChar else 'B'
      if (mines == 0) for ((x, y) <- near if board(x)(y) == 'E') dig(x, y)
    }
    if (board(click(0))(click(1)) == 'M') board(click(0))(click(1)) = 'X' else dig(click(0), click(1))
    board
  }
}
