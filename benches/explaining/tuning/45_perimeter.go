func islandPerimeter(grid [][]int) int {
	sides := 0
	for _, row := range grid {
		prev := 0
		for _, v := range row {
			if v != prev {
				sides++
			}
			prev = v
		}
	}
	for c := range grid[0] {
		prev := 0
		for r := range grid {
			if grid[r][c] != prev {
				sides++
			}
			prev = grid[r][c]
		}
		sides += prev
	}
	return sides
}
