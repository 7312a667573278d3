type point struct{ r, c int }

func updateBoard(board [][]byte, click []int) [][]byte {
	compass := []point{{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}
	start := point{click[0], click[1]}
	if board[start.r][start.c] == 'M' {
		board[start.r][start.c] = 'X'
		return board
	}
	danger := map[point]byte{}
	for r := range board {
		for c := range board[r] {
			if board[r][c] != 'M' {
				continue
			}
			for _, d := range compass {
				danger[point{r + d.r, c + d.c}]++
			}
		}
	}
	var visit func(p point)
	visit = func(p point) {
		switch {
		case p.r < 0 || p.r >= len(board) || p.c < 0 || p.c >= len(board[0]):
		case board[p.r][p.c] != 'E':
		case danger[p] > 0:
			board[p.r][p.c] = '0' + danger[p]
		default:
			board[p.r][p.c] = 'B'
			for _, d := range compass {
				visit(point{p.r + d.r, p.c + d.c})
			}
		}
	}
	visit(start)
	return board
}
