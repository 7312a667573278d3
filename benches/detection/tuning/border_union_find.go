type dsu struct{ parent, size []int }

func (d *dsu) find(x int) int {
	if d.parent[x] != x {
		d.parent[x] = d.find(d.parent[x])
	}
	return d.parent[x]
}

func (d *dsu) union(a, b int) {
	a, b = d.find(a), d.find(b)
	if a == b {
		return
	}
	if d.size[a] < d.size[b] {
		a, b = b, a
	}
	d.parent[b] = a
	d.size[a] += d.size[b]
}

func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	m, n := len(grid), len(grid[0])
	d := &dsu{make([]int, m*n), make([]int, m*n)}
	for i := range d.parent {
		d.parent[i] = i
		d.size[i] = 1
	}
	degree := make([]int, m*n)
	link := func(a, b int) {
		d.union(a, b)
		degree[a]++
		degree[b]++
	}
	for i := 0; i < m; i++ {
		for j := 0; j < n; j++ {
			if i+1 < m && grid[i+1][j] == grid[i][j] {
				link(i*n+j, (i+1)*n+j)
			}
			if j+1 < n && grid[i][j+1] == grid[i][j] {
				link(i*n+j, i*n+j+1)
			}
		}
	}
	root := d.find(row*n + col)
	for id, links := range degree {
		if links < 4 && d.find(id) == root {
			grid[id/n][id%n] = color
		}
	}
	return grid
}
