import scala.io.StdIn

object Main extends App {
  var total = 0
  val sizes = StdIn.readLine().split(" ").map(_.toInt)
  for (_ <- 0 until sizes(0)) {
    val row = StdIn.readLine()
    for (c <- 0 until sizes(1)) {
      if (row(c) == '#' && (c < 1 || row(c - 1) != '#')) total += 1
    }
  }
  println(total)
}
