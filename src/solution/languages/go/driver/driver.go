// Serves cases to a Go solution. The protocol is described in worker/frames.rs.
//
// This file shares its package with the solution, hence the prefixes. It imports next to nothing,
// since the first build compiles every package that it imports. A panic ends the process, and the
// harness reads the runtime's own report.
package main

import (
	gridfuzzStrconv "strconv"
	gridfuzzSyscall "syscall"
)

const gridfuzzFine, gridfuzzMalformedCodes = 0, 6

// Runs before the solution's own initialisers.
var _ = gridfuzzReply(0, nil, nil)

func gridfuzzRead(words int) []byte {
	bytes := make([]byte, 2*words)
	for received := 0; received < len(bytes); {
		length, err := gridfuzzSyscall.Read(3, bytes[received:])
		if length > 0 {
			received += length
		} else if err != gridfuzzSyscall.EINTR {
			gridfuzzSyscall.Exit(0)
		}
	}
	return bytes
}

func gridfuzzWord(bytes []byte, index int) int {
	return int(bytes[2*index]) | int(bytes[2*index+1])<<8
}

func gridfuzzReply(done int, cells, text []byte) bool {
	gridfuzzSendReport()
	if len(text) > 0 {
		return gridfuzzSend(gridfuzzMalformedCodes, done, cells, text)
	}
	return gridfuzzSend(gridfuzzFine, done, cells, text)
}

func gridfuzzSend(status, done int, cells, text []byte) bool {
	if len(text) > 0xffff {
		text = text[:0xffff]
	}
	frame := []byte{byte(done), byte(done >> 8), byte(status), 0, byte(len(text)), byte(len(text) >> 8)}
	for frame = append(append(frame, cells...), text...); len(frame) > 0; {
		length, err := gridfuzzSyscall.Write(4, frame)
		if length > 0 {
			frame = frame[length:]
		} else if err != gridfuzzSyscall.EINTR {
			gridfuzzSyscall.Exit(0)
		}
	}
	return true
}

func gridfuzzPack[Cell byte | int](answer [][]Cell, bytes []byte, rows, cols int) bool {
	if len(answer) != rows {
		return false
	}
	for _, line := range answer {
		if len(line) != cols {
			return false
		}
		for _, cell := range line {
			if int(cell)>>16 != 0 {
				return false
			}
			bytes[0], bytes[1] = byte(cell), byte(int(cell)>>8)
			bytes = bytes[2:]
		}
	}
	return true
}

// JSON, with characters as their codes.
func gridfuzzCodes[Cell byte | int](answer [][]Cell) []byte {
	if answer == nil {
		return []byte("null")
	}
	text := []byte("[")
	for row, line := range answer {
		if row > 0 {
			text = append(text, ',')
		}
		text = append(text, '[')
		for col, cell := range line {
			if col > 0 {
				text = append(text, ',')
			}
			text = gridfuzzStrconv.AppendInt(text, int64(cell), 10)
		}
		text = append(text, ']')
	}
	return append(text, ']')
}

func gridfuzzServe[Cell byte | int](entry func(grid [][]Cell, row, col, paint int) [][]Cell) {
	gridfuzzReply(0, nil, nil)
	for {
		header := gridfuzzRead(3)
		count, rows, cols := gridfuzzWord(header, 0), gridfuzzWord(header, 1), gridfuzzWord(header, 2)
		if count == 0 {
			gridfuzzVariant, gridfuzzStepLimit = rows, 256*cols
			continue
		}
		moves := gridfuzzRead(3 * count)
		// Each answer overwrites its own input.
		cells := gridfuzzRead(count * rows * cols)
		var text []byte
		done := 0
		for ; done < count; done++ {
			own := cells[2*done*rows*cols:]
			grid := make([][]Cell, rows)
			for row := range grid {
				grid[row] = make([]Cell, cols)
				for col := range grid[row] {
					grid[row][col] = Cell(gridfuzzWord(own, row*cols+col))
				}
			}
			answer := entry(grid, gridfuzzWord(moves, 3*done), gridfuzzWord(moves, 3*done+1), gridfuzzWord(moves, 3*done+2))
			if !gridfuzzPack(answer, own, rows, cols) {
				text = gridfuzzCodes(answer)
				break
			}
		}
		gridfuzzReply(done, cells[:2*done*rows*cols], text)
	}
}
