package problem0529

import "testing"

func Test_updateBoard(t *testing.T) {
	if got := updateBoard([][]byte{{'M'}}, []int{0, 0}); got[0][0] != 'X' {
		t.Errorf("updateBoard() = %q", got)
	}
}
