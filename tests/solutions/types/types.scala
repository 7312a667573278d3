object Solution {
  // Naming every function keeps them all, so that they share one build.
  val names = """chooseInt0 chooseInt1 chooseInt2 chooseLong0 chooseLong1 chooseLong2 chooseBool0 chooseBool1
    chooseBool2 chooseChar0 chooseChar1 chooseChar2 chooseString0 chooseString1 chooseString2
    chooseInt2Lists chooseLong1Vector chooseBool1Seq chooseChar2Buffer chooseString1List replaceInt
    replaceChar replaceString"""

  def chooseInt0(grid: Array[Array[Int]], right: Int, wrong: Int): Int = if (grid.size > 2) wrong else right
  def chooseInt1(grid: Array[Array[Int]], right: Array[Int], wrong: Array[Int]): Array[Int] = if (grid.size > 2) wrong else right
  def chooseInt2(grid: Array[Array[Int]], right: Array[Array[Int]], wrong: Array[Array[Int]]): Array[Array[Int]] = if (grid.size > 2) wrong else right
  def chooseLong0(grid: Array[Array[Int]], right: Long, wrong: Long): Long = if (grid.size > 2) wrong else right
  def chooseLong1(grid: Array[Array[Int]], right: Array[Long], wrong: Array[Long]): Array[Long] = if (grid.size > 2) wrong else right
  def chooseLong2(grid: Array[Array[Int]], right: Array[Array[Long]], wrong: Array[Array[Long]]): Array[Array[Long]] = if (grid.size > 2) wrong else right
  def chooseBool0(grid: Array[Array[Int]], right: Boolean, wrong: Boolean): Boolean = if (grid.size > 2) wrong else right
  def chooseBool1(grid: Array[Array[Int]], right: Array[Boolean], wrong: Array[Boolean]): Array[Boolean] = if (grid.size > 2) wrong else right
  def chooseBool2(grid: Array[Array[Int]], right: Array[Array[Boolean]], wrong: Array[Array[Boolean]]): Array[Array[Boolean]] = if (grid.size > 2) wrong else right
  def chooseChar0(grid: Array[Array[Int]], right: Char, wrong: Char): Char = if (grid.size > 2) wrong else right
  def chooseChar1(grid: Array[Array[Int]], right: Array[Char], wrong: Array[Char]): Array[Char] = if (grid.size > 2) wrong else right
  def chooseChar2(grid: Array[Array[Int]], right: Array[Array[Char]], wrong: Array[Array[Char]]): Array[Array[Char]] = if (grid.size > 2) wrong else right
  def chooseString0(grid: Array[Array[Int]], right: String, wrong: String): String = if (grid.size > 2) wrong else right
  def chooseString1(grid: Array[Array[Int]], right: Array[String], wrong: Array[String]): Array[String] = if (grid.size > 2) wrong else right
  def chooseString2(grid: Array[Array[Int]], right: Array[Array[String]], wrong: Array[Array[String]]): Array[Array[String]] = if (grid.size > 2) wrong else right
  def chooseInt2Lists(grid: Array[Array[Int]], right: List[List[Int]], wrong: List[List[Int]]): List[List[Int]] = if (grid.size > 2) wrong else right
  def chooseLong1Vector(grid: Array[Array[Int]], right: Vector[Long], wrong: Vector[Long]): Vector[Long] = if (grid.size > 2) wrong else right
  def chooseBool1Seq(grid: Array[Array[Int]], right: Seq[Boolean], wrong: Seq[Boolean]): Seq[Boolean] = if (grid.size > 2) wrong else right
  def chooseChar2Buffer(grid: Array[Array[Int]], right: mutable.ArrayBuffer[Array[Char]], wrong: mutable.ArrayBuffer[Array[Char]]): mutable.ArrayBuffer[Array[Char]] = if (grid.size > 2) wrong else right
  def chooseString1List(grid: Array[Array[Int]], right: List[String], wrong: List[String]): List[String] = if (grid.size > 2) wrong else right

  def replaceInt(grid: Array[Array[Int]], other: Array[Array[Int]]): Unit = if (grid.size <= 2) grid(0) = other(0)
  def replaceChar(grid: Array[Array[Char]], other: Array[Array[Char]]): Unit = if (grid.size <= 2) grid(0) = other(0)
  def replaceString(grid: Array[String], other: Array[String]): Unit = if (grid.size <= 2) grid(0) = other(0)
}
