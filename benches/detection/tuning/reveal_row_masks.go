import "math/bits"

func updateBoard(board [][]byte, click []int) [][]byte {
	if board[click[0]][click[1]] == 'M' {
		board[click[0]][click[1]] = 'X'
		return board
	}
	var mine, hidden, open [52]uint64
	for r, line := range board {
		for c, ch := range line {
			if ch == 'M' {
				mine[r+1] |= 1 << uint(c+1)
			} else if ch == 'E' {
				hidden[r+1] |= 1 << uint(c+1)
			}
		}
	}
	widen := func(x uint64) uint64 { return x | x<<1 | x>>1 }
	open[click[0]+1] = 1 << uint(click[1]+1)
	dirty := []int{click[0] + 1}
	for len(dirty) > 0 {
		r := dirty[0]
		dirty = dirty[1:]
		blank := open[r] &^ widen(mine[r-1]|mine[r]|mine[r+1])
		for k := r - 1; k <= r+1; k++ {
			if fresh := widen(blank) & hidden[k] &^ open[k]; fresh != 0 {
				open[k] |= fresh
				dirty = append(dirty, k)
			}
		}
	}
	for r := range board {
		for rest := open[r+1] >> 1; rest != 0; rest &= rest - 1 {
			c := bits.TrailingZeros64(rest)
			count := 0
			for k := 0; k < 3; k++ {
				count += bits.OnesCount64(mine[r+k] >> uint(c) & 7)
			}
			board[r][c] = "B12345678"[count]
		}
	}
	return board
}
