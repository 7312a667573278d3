func maxAreaOfIsland(grid [][]int) int {
	best := 1
	area := 0

	var visit func(i, j int)
	visit = func(i, j int) {
		if i < 0 || j < 0 || i >= len(grid) || j >= len(grid[i]) || grid[i][j] != 1 {
			return
		}
		grid[i][j] = 2
		area++
		visit(i+1, j)
		visit(i-1, j)
		visit(i, j+1)
		visit(i, j-1)
	}

	for i := range grid {
		for j := range grid[i] {
			if grid[i][j] == 1 {
				visit(i, j)
				if area > best {
					best = area
				}
			}
		}
	}
	return best
}
