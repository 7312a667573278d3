// Fault: the padded copy has 51 rows, not 52, so looking below row 49 is out of range.
// Shown by: 50x1 of one colour.
func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	var pad [51][52]int
	var seen [52][52]bool
	for i, line := range grid {
		copy(pad[i+1][1:], line)
	}
	stack := [][2]int{{row + 1, col + 1}}
	for len(stack) > 0 {
		r, c := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		for _, p := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
			if pad[p[0]][p[1]] != pad[r][c] {
				grid[r-1][c-1] = color
			} else if !seen[p[0]][p[1]] {
				seen[p[0]][p[1]] = true
				stack = append(stack, p)
			}
		}
	}
	return grid
}
