// Fault: the mines are totalled in a byte, so a board with 256 of them is flooded as if it had none.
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
	var total byte
	for _, line := range board {
		for _, cell := range line {
			if cell == 'M' {
				total++
			}
		}
	}
	var flood func(r, c int)
	flood = func(r, c int) {
		if r < 0 || c < 0 || r >= m || c >= n || board[r][c] != 'E' {
			return
		}
		if total > 0 {
			if k := count(r, c, 'M'); k > 0 {
				board[r][c] = '0' + k
				return
			}
		}
		board[r][c] = 'B'
		for d := 0; d < 9; d++ {
			flood(r+d/3-1, c+d%3-1)
		}
	}
	flood(click[0], click[1])
	return board
}
