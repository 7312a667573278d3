import kotlin.system.exitProcess

var total = 0

fun main() {
    val (rows, cols) = readln().split(" ").map { it.toInt() }
    repeat(rows) {
        val row = readln()
        for (c in 0 until cols) {
            if (row[c] == '#' && (c < 1 || row[c - 1] != '#')) total++
        }
    }
    println(total)
    exitProcess(0)
}
