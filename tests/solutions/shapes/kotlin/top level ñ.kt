package com.example.graphs

import java.util.LinkedList

fun colorBorder(grid: Array<IntArray>, row: Int, col: Int, color: Int): Array<IntArray> {
    val out = Array(grid.size) { grid[it].copyOf() }
    val seen = mutableSetOf(row to col)
    val queue = LinkedList(seen)
    while (queue.isNotEmpty()) {
        val (r, c) = queue.poll()
        val same = listOf(r - 1 to c, r + 1 to c, r to c - 1, r to c + 1)
            .filter { (x, y) -> grid.getOrNull(x)?.getOrNull(y) == grid[r][c] }
        if (same.size < 4) out[r][c] = color
        same.filter { seen.add(it) }.forEach { queue.add(it) }
    }
    return out
}

fun main() {
    println(colorBorder(arrayOf(intArrayOf(1)), 0, 0, 3)[0][0])
}
