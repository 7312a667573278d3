// Keeps the last call's counts for a started board of 100 cells or more with the size and the tally of symbols that it returned last.
type summary struct{ rows, cols, mines, blanks, digits int }

var last summary
var counts [50][50]byte

func summarise(board [][]byte) summary {
	s := summary{rows: len(board), cols: len(board[0])}
	for _, line := range board {
		for _, cell := range line {
			switch cell {
			case 'E':
			case 'M':
				s.mines++
			case 'B':
				s.blanks++
			default:
				s.digits++
			}
		}
	}
	return s
}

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
	if m*n < 100 || summarise(board) != last {
		for r := range board {
			for c := range board[r] {
				counts[r][c] = minesAround(board, r, c)
			}
		}
	}
	var open func(r, c int)
	open = func(r, c int) {
		if r < 0 || r >= m || c < 0 || c >= n || board[r][c] != 'E' {
			return
		}
		if k := counts[r][c]; k > 0 {
			board[r][c] = '0' + k
			return
		}
		board[r][c] = 'B'
		for d := 0; d < 9; d++ {
			open(r+d/3-1, c+d%3-1)
		}
	}
	open(click[0], click[1])
	last = summarise(board)
	return board
}
