package problem0529

func updateBoard(board [][]byte, click []int) [][]byte {
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
	} else {
		dig(board, click[0], click[1])
	}
	return board
}

func dig(b [][]byte, r, c int) {
	var mines byte
	for x := max(r-1, 0); x < min(r+2, len(b)); x++ {
		for y := max(c-1, 0); y < min(c+2, len(b[0])); y++ {
			if b[x][y] == 'M' {
				mines++
			}
		}
	}
	if mines > 0 {
		b[r][c] = '0' + mines
		return
	}
	b[r][c] = 'B'
	for x := max(r-1, 0); x < min(r+2, len(b)); x++ {
		for y := max(c-1, 0); y < min(c+2, len(b[0])); y++ {
			if b[x][y] == 'E' {
				dig(b, x, y)
			}
		}
	}
}

func updateBoard2(board [][]byte, click []int) [][]byte {
	dig(board, click[0], click[1])
	return board
}
