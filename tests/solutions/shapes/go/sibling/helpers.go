package leetcode

var directions = [][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

func inGrid(grid [][]int, r, c int) bool {
	return r >= 0 && r < len(grid) && c >= 0 && c < len(grid[0])
}

func cloneGrid(grid [][]int) (out [][]int) {
	for _, line := range grid {
		out = append(out, append([]int(nil), line...))
	}
	return
}
