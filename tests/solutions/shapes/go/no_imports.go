// No package line, and bytes, strconv and container/list without imports.
func updateBoard(board [][]byte, click []int) [][]byte {
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
	}
	todo := list.New()
	todo.PushBack(click)
	for todo.Len() > 0 {
		p := todo.Remove(todo.Front()).([]int)
		if board[p[0]][p[1]] != 'E' {
			continue
		}
		top, bottom := max(p[0]-1, 0), min(p[0]+2, len(board))
		left, right := max(p[1]-1, 0), min(p[1]+2, len(board[0]))
		mines := 0
		for _, line := range board[top:bottom] {
			mines += bytes.Count(line[left:right], []byte("M"))
		}
		if mines > 0 {
			board[p[0]][p[1]] = strconv.Itoa(mines)[0]
			continue
		}
		board[p[0]][p[1]] = 'B'
		for r := top; r < bottom; r++ {
			for c := left; c < right; c++ {
				todo.PushBack([]int{r, c})
			}
		}
	}
	return board
}
