func updateBoard(board [][]byte, click []int) [][]byte {
	r, c := click[0], click[1]
	if board[r][c] == 'M' {
		board[r][c] = 'X'
		return board
	}
	uncover(board, r, c)
	return board
}

func inside(board [][]byte, r, c int) bool {
	return r >= 0 && c >= 0 && r < len(board) && c < len(board[0])
}

func uncover(board [][]byte, r, c int) {
	if !inside(board, r, c) || board[r][c] != 'E' {
		return
	}
	mines := 0
	for i := r - 1; i <= r+1; i++ {
		for j := c - 1; j <= c+1; j++ {
			if inside(board, i, j) && board[i][j] == 'M' {
				mines++
			}
		}
	}
	if mines != 0 {
		board[r][c] = byte(mines)
		return
	}
	board[r][c] = 'B'
	for i := r - 1; i <= r+1; i++ {
		for j := c - 1; j < c+1; j++ {
			uncover(board, i, j)
		}
	}
}
