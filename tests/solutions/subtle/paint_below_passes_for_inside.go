// Fault: looking down, and only down, a neighbour that already has the paint's colour counts as inside.
// Shown by: 111/111/121 @0,0 paint 2.
func colorBorder(g [][]int, row int, col int, color int) [][]int {
	m, n, base := len(g), len(g[0]), g[row][col]
	in := make([]bool, m*n)
	var fill func(r, c int)
	fill = func(r, c int) {
		if r >= 0 && r < m && c >= 0 && c < n && !in[r*n+c] && g[r][c] == base {
			in[r*n+c] = true
			fill(r-1, c)
			fill(r+1, c)
			fill(r, c-1)
			fill(r, c+1)
		}
	}
	fill(row, col)
	for p, mine := range in {
		r, c := p/n, p%n
		edge := r == 0 || c == 0 || r == m-1 || c == n-1
		if mine && (edge || !in[p-1] || !in[p+1] || !in[p-n] || !in[p+n] && g[r+1][c] != color) {
			g[r][c] = color
		}
	}
	return g
}
