package leetcode

func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	out := cloneGrid(grid)
	seen := make(map[[2]int]bool)
	var visit func(r, c int)
	visit = func(r, c int) {
		seen[[2]int{r, c}] = true
		for _, d := range directions {
			x, y := r+d[0], c+d[1]
			switch {
			case !inGrid(grid, x, y) || grid[x][y] != grid[r][c]:
				out[r][c] = color
			case !seen[[2]int{x, y}]:
				visit(x, y)
			}
		}
	}
	visit(row, col)
	return out
}
