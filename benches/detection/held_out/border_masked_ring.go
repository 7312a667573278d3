func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	const (
		colorBits = 1<<10 - 1
		seenBit   = 1 << 10
		rimBit    = 1 << 11
		ringMask  = 1023
	)
	m, n := len(grid), len(grid[0])
	want := grid[row][col]
	var ring [ringMask + 1][2]int
	read, write := 0, 0
	offer := func(r, c int) bool {
		if uint(r) >= uint(m) || uint(c) >= uint(n) || grid[r][c]&colorBits != want {
			return false
		}
		if grid[r][c]&seenBit == 0 {
			grid[r][c] |= seenBit
			ring[write&ringMask] = [2]int{r, c}
			write++
		}
		return true
	}
	offer(row, col)
	for read < write {
		r, c := ring[read&ringMask][0], ring[read&ringMask][1]
		read++
		dr, dc := 0, 1
		for turn := 0; turn < 4; turn++ {
			if !offer(r+dr, c+dc) {
				grid[r][c] |= rimBit
			}
			dr, dc = dc, -dr
		}
	}
	for _, line := range grid {
		for c, v := range line {
			if v&rimBit != 0 {
				line[c] = color
			} else {
				line[c] = v & colorBits
			}
		}
	}
	return grid
}
