package main

import "fmt"

func colorBorder(grid [][]int, row, col, color int) [][]int {
	type point struct{ x, y int }
	seen := map[point]bool{{row, col}: true}
	var rim []point
	for queue := []point{{row, col}}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		for _, q := range []point{{p.x + 1, p.y}, {p.x - 1, p.y}, {p.x, p.y + 1}, {p.x, p.y - 1}} {
			if q.x < 0 || q.y < 0 || q.x == len(grid) || q.y == len(grid[0]) || grid[q.x][q.y] != grid[row][col] {
				rim = append(rim, p)
			} else if !seen[q] {
				seen[q] = true
				queue = append(queue, q)
			}
		}
	}
	for _, p := range rim {
		grid[p.x][p.y] = color
	}
	return grid
}

func main() {
	fmt.Println(colorBorder([][]int{{1, 1}, {1, 2}}, 0, 0, 3))
}
