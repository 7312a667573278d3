// Flags columns in the top row with a named limit that is a legal value.
func setZeroes(matrix [][]int) {
	top := false
	for i, row := range matrix {
		found := false
		for j, v := range row {
			if v == 0 {
				found = true
				matrix[0][j] = math.MaxInt32
			}
		}
		if found && i == 0 {
			top = true
		} else if found {
			for j := range row {
				row[j] = 0
			}
		}
	}
	for j, v := range matrix[0] {
		if v == math.MaxInt32 {
			for i := range matrix {
				matrix[i][j] = 0
			}
		}
		if top {
			matrix[0][j] = 0
		}
	}
}
