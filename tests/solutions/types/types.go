// The functions that tests/cli/types.rs describes.

func pick[T any](rows int, right, wrong T) T {
	if rows > 2 {
		return wrong
	}
	return right
}

func chooseInt0(grid [][]int, right int, wrong int) int {
	return pick(len(grid), right, wrong)
}

func chooseInt1(grid [][]int, right []int, wrong []int) []int {
	return pick(len(grid), right, wrong)
}

func chooseInt2(grid [][]int, right [][]int, wrong [][]int) [][]int {
	return pick(len(grid), right, wrong)
}

func chooseLong0(grid [][]int, right int64, wrong int64) int64 {
	return pick(len(grid), right, wrong)
}

func chooseLong1(grid [][]int, right []int64, wrong []int64) []int64 {
	return pick(len(grid), right, wrong)
}

func chooseLong2(grid [][]int, right [][]int64, wrong [][]int64) [][]int64 {
	return pick(len(grid), right, wrong)
}

func chooseBool0(grid [][]int, right bool, wrong bool) bool {
	return pick(len(grid), right, wrong)
}

func chooseBool1(grid [][]int, right []bool, wrong []bool) []bool {
	return pick(len(grid), right, wrong)
}

func chooseBool2(grid [][]int, right [][]bool, wrong [][]bool) [][]bool {
	return pick(len(grid), right, wrong)
}

func chooseChar0(grid [][]int, right byte, wrong byte) byte {
	return pick(len(grid), right, wrong)
}

func chooseChar1(grid [][]int, right []byte, wrong []byte) []byte {
	return pick(len(grid), right, wrong)
}

func chooseChar2(grid [][]int, right [][]byte, wrong [][]byte) [][]byte {
	return pick(len(grid), right, wrong)
}

func chooseString0(grid [][]int, right string, wrong string) string {
	return pick(len(grid), right, wrong)
}

func chooseString1(grid [][]int, right []string, wrong []string) []string {
	return pick(len(grid), right, wrong)
}

func chooseString2(grid [][]int, right [][]string, wrong [][]string) [][]string {
	return pick(len(grid), right, wrong)
}

func chooseChar1Runes(grid [][]int64, right, wrong []rune) (answer []rune) {
	return append(answer, pick(len(grid), right, wrong)...)
}

func replaceInt(grid [][]int, other [][]int) {
	grid[0] = pick(len(grid), other[0], grid[0])
}

func replaceChar(grid [][]byte, other [][]byte) {
	grid[0] = pick(len(grid), other[0], grid[0])
}

func replaceString(grid []string, other []string) {
	grid[0] = pick(len(grid), other[0], grid[0])
}
