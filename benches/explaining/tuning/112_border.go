func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	m, n := len(grid), len(grid[0])
	in := make([][]bool, m)
	for i := range in {
		in[i] = make([]bool, n)
	}
	src := grid[row][col]

	var fill func(i, j int)
	fill = func(i, j int) {
		if i < 0 || i >= m || j < 0 || j >= n || in[i][j] || grid[i][j] != src {
			return
		}
		in[i][j] = true
		fill(i-1, j)
		fill(i+1, j)
		fill(i, j+1)
		fill(i, j+1)
	}
	fill(row, col)

	for i := 0; i < m; i++ {
		for j := 0; j < n; j++ {
			if !in[i][j] {
				continue
			}
			if i == 0 || j == 0 || i == m-1 || j == n-1 {
				grid[i][j] = color
			} else if !(in[i-1][j] && in[i-1][j] && in[i][j-1] && in[i][j+1]) {
				grid[i][j] = color
			}
		}
	}
	return grid
}
