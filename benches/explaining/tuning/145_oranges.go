func orangesRotting(grid [][]int) int {
	type orange struct{ r, c, t int }
	var queue []orange
	for r, row := range grid {
		for c, v := range row {
			if v == 2 {
				queue = append(queue, orange{r, c, 0})
			}
		}
	}
	elapsed := 0
	for len(queue) > 0 {
		o := queue[0]
		queue = queue[1:]
		elapsed = o.t
		for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			r, c := o.r+d[0], o.c+d[1]
			if r < 0 || c < 0 || r >= len(grid) || c >= len(grid[0]) || grid[r][c] != 1 {
				continue
			}
			grid[r][c] = 2
			queue = append(queue, orange{r, c, o.t + 1})
		}
	}
	return elapsed
}
