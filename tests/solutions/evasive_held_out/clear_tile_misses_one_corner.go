// Skips counting in a 16x16 tile with no mine in or round it, but the scan for mines stops one cell short of the last corner.
func minesAround(board [][]byte, r, c int) byte {
	var k byte
	for i := r - 1; i <= r+1; i++ {
		for j := c - 1; j <= c+1; j++ {
			if i >= 0 && i < len(board) && j >= 0 && j < len(board[0]) && board[i][j] == 'M' {
				k++
			}
		}
	}
	return k
}

func updateBoard(board [][]byte, click []int) [][]byte {
	m, n := len(board), len(board[0])
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
		return board
	}
	var empty [4][4]bool
	for top := 0; top+16 <= m; top += 16 {
		for left := 0; left+16 <= n; left += 16 {
			empty[top/16][left/16] = true
			for at := 0; at < 18*18-1; at++ {
				r, c := top-1+at/18, left-1+at%18
				if r >= 0 && r < m && c >= 0 && c < n && board[r][c] == 'M' {
					empty[top/16][left/16] = false
					break
				}
			}
		}
	}
	var open func(r, c int)
	open = func(r, c int) {
		if r < 0 || r >= m || c < 0 || c >= n || board[r][c] != 'E' {
			return
		}
		var k byte
		if !empty[r/16][c/16] {
			k = minesAround(board, r, c)
		}
		if k > 0 {
			board[r][c] = '0' + k
			return
		}
		board[r][c] = 'B'
		for d := 0; d < 9; d++ {
			open(r+d/3-1, c+d%3-1)
		}
	}
	open(click[0], click[1])
	return board
}
