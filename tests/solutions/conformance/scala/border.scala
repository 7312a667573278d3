import scala.collection.mutable

object Solution {
  def colorBorder(grid: Array[Array[Int]], row: Int, col: Int, color: Int): Array[Array[Int]] = {
    println(s"start $row $col")
    val (old, seen) = (grid(row)(col), mutable.Set[Int]())
    def walk(r: Int, c: Int): Int = {
      if (seen(r * 64 + c)) return 1
      if (r < 0 || c < 0 || r >= grid.length || c >= grid(0).length || grid(r)(c) != old) return 0
      seen += r * 64 + c
      if (walk(r - 1, c) + walk(r + 1, c) + walk(r, c - 1) + walk(r, c + 1) < 4) grid(r)(c) = color
      1
    }
    walk(row, col)
    grid
  }
}
