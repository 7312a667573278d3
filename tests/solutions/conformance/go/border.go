func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	fmt.Println("start", row, col)
	old := grid[row][col]
	var seen [50][50]bool
	var walk func(r, c int) int
	walk = func(r, c int) int {
		if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) {
			return 0
		}
		if seen[r][c] {
			return 1
		}
		if grid[r][c] != old {
			return 0
		}
		seen[r][c] = true
		if walk(r-1, c)+walk(r+1, c)+walk(r, c-1)+walk(r, c+1) < 4 {
			grid[r][c] = color
		}
		return 1
	}
	walk(row, col)
	return grid
}
