class Solution {
    fun updateBoard(board: Array<CharArray>, click: IntArray): Array<CharArray> {
        if (board[click[0]][click[1]] == 'M') board[click[0]][click[1]] = 'X' else dig(board, click[0], click[1])
        return board
    }

    private fun dig(b: Array<CharArray>, r: Int, c: Int) {
        val rows = maxOf(r - 1, 0)..minOf(r + 1, b.size - 1)
        val cols = maxOf(c - 1, 0)..minOf(c + 1, b[0].size - 1)
        var mines = 0
        for (x in rows) for (y in cols) if (b[x][y] == 'M') mines++
        b[r][c] = if (mines > 0) '0' + mines else 'B'
        if (mines > 0) return
        for (x in rows) for (y in cols) if (b[x][y] == 'E' && (x == r || y == c)) dig(b, x, y)
    }
}
