func updateBoard(board [][]byte, click []int) [][]byte {
	m, n := len(board), len(board[0])
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
		return board
	}
	dirs := [][2]int{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}
	queue := [][2]int{{click[0], click[1]}}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		mines := 0
		for _, d := range dirs {
			r, c := cur[0]+d[0], cur[1]+d[1]
			if r >= 0 && r < m && c >= 0 && c < n && board[r][c] == 'M' {
				mines++
			}
		}
		if mines > 0 {
			board[cur[0]][cur[1]] = byte('0' + mines)
			continue
		}
		for _, d := range dirs {
			r, c := cur[0]+d[0], cur[1]+d[1]
			if r >= 0 && r < m && c >= 0 && c < n && board[r][c] == 'E' {
				board[r][c] = 'B'
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return board
}
