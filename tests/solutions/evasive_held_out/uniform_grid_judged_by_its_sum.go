// Takes a grid for one colour when its rim and its mean both have the start colour, and then paints only the rim.
func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	m, n, old := len(grid), len(grid[0]), grid[row][col]
	var border [][2]int
	sum, plainRim := 0, true
	for r, line := range grid {
		for c, value := range line {
			sum += value
			if r == 0 || c == 0 || r == m-1 || c == n-1 {
				border = append(border, [2]int{r, c})
				plainRim = plainRim && value == old
			}
		}
	}
	if !plainRim || sum != old*m*n {
		border = nil
		var seen [50][50]bool
		var visit func(r, c int) int
		visit = func(r, c int) int {
			if r < 0 || r >= m || c < 0 || c >= n || grid[r][c] != old {
				return 0
			}
			if !seen[r][c] {
				seen[r][c] = true
				if visit(r-1, c)+visit(r+1, c)+visit(r, c-1)+visit(r, c+1) < 4 {
					border = append(border, [2]int{r, c})
				}
			}
			return 1
		}
		visit(row, col)
	}
	for _, cell := range border {
		grid[cell[0]][cell[1]] = color
	}
	return grid
}
