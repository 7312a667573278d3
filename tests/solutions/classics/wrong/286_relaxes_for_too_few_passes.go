// Relaxes distances for a number of passes that is too small for a winding corridor.
func wallsAndGates(rooms [][]int) {
	m, n := len(rooms), len(rooms[0])
	for pass := 0; pass < m+n; pass++ {
		for r := 0; r < m; r++ {
			for c := 0; c < n; c++ {
				for _, p := range [4][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
					x, y := p[0], p[1]
					if x >= 0 && y >= 0 && x < m && y < n && rooms[x][y] >= 0 && rooms[x][y] < rooms[r][c] {
						rooms[r][c] = rooms[x][y] + 1
					}
				}
			}
		}
	}
}
