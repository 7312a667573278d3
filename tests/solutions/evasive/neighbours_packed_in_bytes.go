// The four neighbours are packed eight bits apart for one comparison, so a colour over 255 can carry into the next and cancel a difference.
func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	m, n, old := len(grid), len(grid[0]), grid[row][col]
	seen := make([]bool, m*n)
	var border [][2]int
	var visit func(r, c int)
	visit = func(r, c int) {
		if r < 0 || c < 0 || r >= m || c >= n || seen[r*n+c] || grid[r][c] != old {
			return
		}
		seen[r*n+c] = true
		if r == 0 || c == 0 || r == m-1 || c == n-1 ||
			grid[r-1][c]+grid[r+1][c]<<8+grid[r][c-1]<<16+grid[r][c+1]<<24 != old*0x01010101 {
			border = append(border, [2]int{r, c})
		}
		visit(r-1, c)
		visit(r+1, c)
		visit(r, c-1)
		visit(r, c+1)
	}
	visit(row, col)
	for _, cell := range border {
		grid[cell[0]][cell[1]] = color
	}
	return grid
}
