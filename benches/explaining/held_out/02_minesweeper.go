func updateBoard(board [][]byte, click []int) [][]byte {
	r, c := click[0], click[1]
	if board[r][c] == 'M' {
		board[r][c] = 'X'
		return board
	}
	board[r][c] = label(board, r, c)
	if board[r][c] != 'B' {
		return board
	}
	for i := r - 1; i <= r+1; i++ {
		for j := c - 1; j <= c+1; j++ {
			if onBoard(board, i, j) && board[i][j] == 'E' {
				board[i][j] = label(board, i, j)
			}
		}
	}
	return board
}

func label(board [][]byte, r, c int) byte {
	var mines byte
	for i := r - 1; i <= r+1; i++ {
		for j := c - 1; j <= c+1; j++ {
			if onBoard(board, i, j) && board[i][j] == 'M' {
				mines++
			}
		}
	}
	if mines == 0 {
		return 'B'
	}
	return '0' + mines
}

func onBoard(board [][]byte, r, c int) bool {
	return r >= 0 && r < len(board) && c >= 0 && c < len(board[0])
}
