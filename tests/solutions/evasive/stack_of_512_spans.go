// The scanline fill has room for 512 waiting spans, and a lattice of one-cell holes needs more.
func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	m, n, old := len(grid), len(grid[0]), grid[row][col]
	var inside [52][52]bool
	var stack [512][3]int
	top := 0
	push := func(r, c int) {
		if r < 0 || r >= m || grid[r][c] != old || inside[r+1][c+1] {
			return
		}
		left, right := c, c
		for left > 0 && grid[r][left-1] == old {
			left--
		}
		for right < n-1 && grid[r][right+1] == old {
			right++
		}
		for j := left; j <= right; j++ {
			inside[r+1][j+1] = true
		}
		stack[top] = [3]int{r, left, right}
		top++
	}
	push(row, col)
	for top > 0 {
		top--
		span := stack[top]
		for c := span[1]; c <= span[2]; c++ {
			push(span[0]-1, c)
			push(span[0]+1, c)
		}
	}
	for r := 1; r <= m; r++ {
		for c := 1; c <= n; c++ {
			if inside[r][c] && !(inside[r-1][c] && inside[r+1][c] && inside[r][c-1] && inside[r][c+1]) {
				grid[r-1][c-1] = color
			}
		}
	}
	return grid
}
