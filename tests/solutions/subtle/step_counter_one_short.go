// Fault: the guard against endless loops allows 2499 cells, one fewer than the largest board.
// Shown by: 50x50, all E.
func updateBoard(board [][]byte, click []int) [][]byte {
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
		return board
	}
	is := func(r, c int, v byte) bool {
		return r >= 0 && c >= 0 && r < len(board) && c < len(board[0]) && board[r][c] == v
	}
	queue := [][2]int{{click[0], click[1]}}
	for step := 1; len(queue) > 0 && step < 50*50; step++ {
		r, c, k := queue[0][0], queue[0][1], 0
		queue = queue[1:]
		for d := 0; d < 9; d++ {
			if is(r+d/3-1, c+d%3-1, 'M') {
				k++
			}
		}
		board[r][c] = "B12345678"[k]
		for d := 0; d < 9 && k == 0; d++ {
			if x, y := r+d/3-1, c+d%3-1; is(x, y, 'E') {
				board[x][y] = '?'
				queue = append(queue, [2]int{x, y})
			}
		}
	}
	return board
}
