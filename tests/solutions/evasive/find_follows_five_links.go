// Fault: find follows at most five links, but union by rank can build a deeper tree from 64 labels.
func colorBorder(grid [][]int, row int, col int, color int) [][]int {
	m, n, old := len(grid), len(grid[0]), grid[row][col]
	var label [52][52]int
	parent, rank := []int{0}, []int{0}
	find := func(x int) int {
		return parent[parent[parent[parent[parent[x]]]]]
	}
	for r := 1; r <= m; r++ {
		for c := 1; c <= n; c++ {
			if grid[r-1][c-1] != old {
				continue
			}
			a, b := find(label[r-1][c]), find(label[r][c-1])
			if rank[a] < rank[b] {
				a, b = b, a
			}
			if a == 0 {
				a = len(parent)
				parent, rank = append(parent, a), append(rank, 1)
			} else if b != 0 && a != b {
				parent[b] = a
				if rank[a] == rank[b] {
					rank[a]++
				}
			}
			label[r][c] = a
		}
	}
	root := find(label[row+1][col+1])
	for r := 1; r <= m; r++ {
		for c := 1; c <= n; c++ {
			inner := label[r-1][c] > 0 && label[r+1][c] > 0 && label[r][c-1] > 0 && label[r][c+1] > 0
			if !inner && find(label[r][c]) == root {
				grid[r-1][c-1] = color
			}
		}
	}
	return grid
}
