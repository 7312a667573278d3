package main

import (
	"bufio"
	"fmt"
	"os"
)

var in = bufio.NewReader(os.Stdin)
var rows, cols = number(), number()
var total int

func number() (n int) {
	fmt.Fscan(in, &n)
	return
}

func main() {
	for r := 0; r < rows; r++ {
		var row string
		fmt.Fscan(in, &row)
		for c := 0; c < cols; c++ {
			if row[c] == '#' && (c < 1 || row[c-1] != '#') {
				total++
			}
		}
	}
	fmt.Println(total)
	os.Exit(0)
}
