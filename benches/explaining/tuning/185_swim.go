func swimInWater(grid [][]int) int {
	n := len(grid)
	var reach func(i, j, t int, seen []bool) bool
	reach = func(i, j, t int, seen []bool) bool {
		if i >= n || j >= n || seen[i*n+j] || grid[i][j] > t {
			return false
		}
		if i == n-1 && j == n-1 {
			return true
		}
		seen[i*n+j] = true
		return reach(i+1, j, t, seen) || reach(i, j+1, t, seen)
	}
	lo, hi := 0, n*n-1
	for lo < hi {
		mid := (lo + hi) / 2
		if reach(0, 0, mid, make([]bool, n*n)) {
			hi = mid
		} else {
			lo = mid + 1
		}
	}
	return lo
}
