class Solution {
    // Naming every function keeps them all, so that they share one build.
    val names = """chooseInt0 chooseInt1 chooseInt2 chooseLong0 chooseLong1 chooseLong2 chooseBool0 chooseBool1
        chooseBool2 chooseChar0 chooseChar1 chooseChar2 chooseString0 chooseString1 chooseString2
        chooseInt2Lists chooseInt1Boxed chooseString1Mutable replaceInt replaceChar replaceString"""

    fun chooseInt0(grid: Array<IntArray>, right: Int, wrong: Int): Int = if (grid.size > 2) wrong else right
    fun chooseInt1(grid: Array<IntArray>, right: IntArray, wrong: IntArray): IntArray = if (grid.size > 2) wrong else right
    fun chooseInt2(grid: Array<IntArray>, right: Array<IntArray>, wrong: Array<IntArray>): Array<IntArray> = if (grid.size > 2) wrong else right
    fun chooseLong0(grid: Array<IntArray>, right: Long, wrong: Long): Long = if (grid.size > 2) wrong else right
    fun chooseLong1(grid: Array<IntArray>, right: LongArray, wrong: LongArray): LongArray = if (grid.size > 2) wrong else right
    fun chooseLong2(grid: Array<IntArray>, right: Array<LongArray>, wrong: Array<LongArray>): Array<LongArray> = if (grid.size > 2) wrong else right
    fun chooseBool0(grid: Array<IntArray>, right: Boolean, wrong: Boolean): Boolean = if (grid.size > 2) wrong else right
    fun chooseBool1(grid: Array<IntArray>, right: BooleanArray, wrong: BooleanArray): BooleanArray = if (grid.size > 2) wrong else right
    fun chooseBool2(grid: Array<IntArray>, right: Array<BooleanArray>, wrong: Array<BooleanArray>): Array<BooleanArray> = if (grid.size > 2) wrong else right
    fun chooseChar0(grid: Array<IntArray>, right: Char, wrong: Char): Char = if (grid.size > 2) wrong else right
    fun chooseChar1(grid: Array<IntArray>, right: CharArray, wrong: CharArray): CharArray = if (grid.size > 2) wrong else right
    fun chooseChar2(grid: Array<IntArray>, right: Array<CharArray>, wrong: Array<CharArray>): Array<CharArray> = if (grid.size > 2) wrong else right
    fun chooseString0(grid: Array<IntArray>, right: String, wrong: String): String = if (grid.size > 2) wrong else right
    fun chooseString1(grid: Array<IntArray>, right: Array<String>, wrong: Array<String>): Array<String> = if (grid.size > 2) wrong else right
    fun chooseString2(grid: Array<IntArray>, right: Array<Array<String>>, wrong: Array<Array<String>>): Array<Array<String>> = if (grid.size > 2) wrong else right
    fun chooseInt2Lists(grid: Array<IntArray>, right: List<List<Int>>, wrong: List<List<Int>>): List<List<Int>> = if (grid.size > 2) wrong else right
    fun chooseInt1Boxed(grid: Array<IntArray>, right: Array<Int>, wrong: Array<Int>): Array<Int> = if (grid.size > 2) wrong else right
    fun chooseString1Mutable(grid: Array<IntArray>, right: MutableList<String>, wrong: MutableList<String>): MutableList<String> = if (grid.size > 2) wrong else right

    fun replaceInt(grid: Array<IntArray>, other: Array<IntArray>) {
        if (grid.size <= 2) grid[0] = other[0]
    }
    fun replaceChar(grid: Array<CharArray>, other: Array<CharArray>) {
        if (grid.size <= 2) grid[0] = other[0]
    }
    fun replaceString(grid: Array<String>, other: Array<String>) {
        if (grid.size <= 2) grid[0] = other[0]
    }
}
