// Fault: marks from a dead end stay until the next start cell, and block the right path.
func exist(board [][]byte, word string) bool {
	m, n := len(board), len(board[0])
	var seen map[[2]int]bool
	var walk func(r, c, k int) bool
	walk = func(r, c, k int) bool {
		if k == len(word) {
			return true
		}
		if r < 0 || c < 0 || r >= m || c >= n || seen[[2]int{r, c}] || board[r][c] != word[k] {
			return false
		}
		seen[[2]int{r, c}] = true
		return walk(r, c+1, k+1) || walk(r+1, c, k+1) || walk(r, c-1, k+1) || walk(r-1, c, k+1)
	}
	for r := 0; r < m; r++ {
		for c := 0; c < n; c++ {
			seen = map[[2]int]bool{}
			if walk(r, c, 0) {
				return true
			}
		}
	}
	return false
}
