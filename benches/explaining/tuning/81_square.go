func maximalSquare(matrix [][]byte) int {
	width := len(matrix[0])
	dp := make([]int, width+1)
	best := 0
	for _, row := range matrix {
		diag := 0
		for j := 1; j <= width; j++ {
			up := dp[j]
			if row[j-1] == '1' {
				small := up
				if dp[j-1] < small {
					small = dp[j-1]
				}
				if diag < small {
					small = diag
				}
				dp[j] = small + 1
				if dp[j] > best {
					best = dp[j]
				}
			}
			diag = up
		}
	}
	return best * best
}
