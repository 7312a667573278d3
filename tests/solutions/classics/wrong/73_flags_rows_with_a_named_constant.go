// Fault: the flag kept in the first row and column is a legal value, so it can clear a whole line.
const cleared = -math.MaxInt32 / 3

func setZeroes(matrix [][]int) {
	m, n := len(matrix), len(matrix[0])
	firstRow, firstCol := false, false
	for j := 0; j < n; j++ {
		firstRow = firstRow || matrix[0][j] == 0
	}
	for i := 0; i < m; i++ {
		firstCol = firstCol || matrix[i][0] == 0
	}
	for i := 1; i < m; i++ {
		for j := 1; j < n; j++ {
			if matrix[i][j] == 0 {
				matrix[i][0], matrix[0][j] = cleared, cleared
			}
		}
	}
	hit := func(v int) bool { return v == 0 || v == cleared }
	for i := m - 1; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			if i == 0 && firstRow || j == 0 && firstCol || i > 0 && hit(matrix[i][0]) || j > 0 && hit(matrix[0][j]) {
				matrix[i][j] = 0
			}
		}
	}
}
