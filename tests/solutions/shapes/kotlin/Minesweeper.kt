package leetcode.p0529

object Minesweeper {
    fun updateBoard(board: Array<CharArray>, click: IntArray): Array<CharArray> {
        val (r, c) = click
        if (board[r][c] == 'M') board[r][c] = 'X' else uncover(board, r, c)
        return board
    }

    fun updateBoard2(board: Array<CharArray>, click: IntArray): Array<CharArray> {
        uncover(board, click[0], click[1])
        return board
    }

    private fun uncover(b: Array<CharArray>, r: Int, c: Int) {
        if (b.getOrNull(r)?.getOrNull(c) != 'E') return
        val k = (0..8).count { b.getOrNull(r + it / 3 - 1)?.getOrNull(c + it % 3 - 1) == 'M' }
        b[r][c] = "B12345678"[k]
        if (k == 0) for (d in 0..8) uncover(b, r + d / 3 - 1, c + d % 3 - 1)
    }
}
