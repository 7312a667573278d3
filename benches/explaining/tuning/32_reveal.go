func updateBoard(board [][]byte, click []int) [][]byte {
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
		return board
	}
	around := func(r, c int, want byte) int {
		n := 0
		for i := r - 1; i <= r+1; i++ {
			for j := c - 1; j <= c+1; j++ {
				if i >= 0 && j >= 0 && i < len(board) && j < len(board[0]) && board[i][j] == want {
					n++
				}
			}
		}
		return n
	}
	opened := map[[2]int]bool{}
	show := func(r, c int) {
		if n := around(r, c, 'M'); n > 0 {
			board[r][c] = byte('0' + n)
			return
		}
		board[r][c] = 'B'
		for d := 0; d < 9; d++ {
			opened[[2]int{r + d/3 - 1, c + d%3 - 1}] = true
		}
	}
	show(click[0], click[1])
	for r := range board {
		for c := range board[r] {
			if board[r][c] == 'E' && opened[[2]int{r, c}] {
				show(r, c)
			}
		}
	}
	return board
}
