// Fault: the flood grows by sweeps down and up the board, and gives up after 16 of each.
func updateBoard(board [][]byte, click []int) [][]byte {
	m, n := len(board), len(board[0])
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
		return board
	}
	count := func(r, c int, what byte) (k byte) {
		for i := r - 1; i <= r+1; i++ {
			for j := c - 1; j <= c+1; j++ {
				if i >= 0 && j >= 0 && i < m && j < n && board[i][j] == what {
					k++
				}
			}
		}
		return k
	}
	show := func(r, c int) {
		board[r][c] = 'B'
		if k := count(r, c, 'M'); k > 0 {
			board[r][c] = '0' + k
		}
	}
	show(click[0], click[1])
	changed := true
	grow := func(p int) {
		if r, c := p/n, p%n; board[r][c] == 'E' && count(r, c, 'B') > 0 {
			show(r, c)
			changed = true
		}
	}
	for pass := 0; changed && pass < 16; pass++ {
		changed = false
		for p := 0; p < m*n; p++ {
			grow(p)
		}
		for p := m*n - 1; p >= 0; p-- {
			grow(p)
		}
	}
	return board
}
