// Fault: visited cells are raised by 365, so a neighbour whose colour is 365 higher passes for part of the component.
// Shown by: [[1,366,1],[1,1,1],[1,1,1]] @1,1 paint 3.
func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	const lift = 365
	base := grid[row][col]
	final := map[[2]int]int{}
	var dfs func(r, c int) int
	dfs = func(r, c int) int {
		if r < 0 || r >= len(grid) || c < 0 || c >= len(grid[r]) {
			return 0
		}
		if grid[r][c] == base {
			grid[r][c] += lift
			final[[2]int{r, c}] = base
			if dfs(r+1, c)+dfs(r-1, c)+dfs(r, c+1)+dfs(r, c-1) != 4 {
				final[[2]int{r, c}] = color
			}
		}
		if grid[r][c] == base+lift {
			return 1
		}
		return 0
	}
	dfs(row, col)
	for p, v := range final {
		grid[p[0]][p[1]] = v
	}
	return grid
}
