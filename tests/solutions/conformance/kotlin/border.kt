class Solution {
    fun colorBorder(grid: Array<IntArray>, row: Int, col: Int, color: Int): Array<IntArray> {
        println("start $row $col")
        val old = grid[row][col]
        val seen = HashSet<Int>()
        fun walk(r: Int, c: Int): Int {
            if (seen.contains(r * 64 + c)) return 1
            if (r !in grid.indices || c !in grid[0].indices || grid[r][c] != old) return 0
            seen.add(r * 64 + c)
            if (walk(r - 1, c) + walk(r + 1, c) + walk(r, c - 1) + walk(r, c + 1) < 4) grid[r][c] = color
            return 1
        }
        walk(row, col)
        return grid
    }
}
