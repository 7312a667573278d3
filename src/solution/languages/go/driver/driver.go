// Serves cases to a Go solution. The protocol is described in worker/frames.rs.
//
// This file shares its package with the solution, hence the prefixes. It imports next to nothing,
// since the first build compiles every package that it imports. A panic ends the process, and the
// harness reads the runtime's own report.
package main

import (
	gridfuzzSyscall "syscall"
	gridfuzzUnsafe "unsafe"
)

const gridfuzzFine, gridfuzzMalformed = 0, 1

// Runs before the solution's own initialisers.
var gridfuzzIsUp = func() bool {
	gridfuzzReadStepLimit()
	return gridfuzzSend(gridfuzzFine, 0, nil, nil)
}()

// Moves all the bytes, or ends the process if the harness has gone.
func gridfuzzTransfer(call func(int, []byte) (int, error), descriptor int, bytes []byte) {
	for len(bytes) > 0 {
		length, err := call(descriptor, bytes)
		if length > 0 {
			bytes = bytes[length:]
		} else if err != gridfuzzSyscall.EINTR {
			gridfuzzSyscall.Exit(0)
		}
	}
}

func gridfuzzBytes(words []int32) []byte {
	return gridfuzzUnsafe.Slice((*byte)(gridfuzzUnsafe.Pointer(gridfuzzUnsafe.SliceData(words))), 4*len(words))
}

func gridfuzzSend(status, done int, column []int32, text []byte) bool {
	header := []int32{int32(done), int32(status), int32(len(column)), int32(len(text))}
	for _, bytes := range [][]byte{gridfuzzBytes(header), gridfuzzBytes(column), text} {
		gridfuzzTransfer(gridfuzzSyscall.Write, 4, bytes)
	}
	return true
}

func gridfuzzAwaitWords(words []int32) {
	gridfuzzTransfer(gridfuzzSyscall.Read, 3, gridfuzzBytes(words))
}

// Waits for the next cases, and tells how many they are.
func gridfuzzReceive(buffer *[]int32) int {
	header := make([]int32, 2)
	gridfuzzAwaitWords(header)
	*buffer = (*buffer)[:0]
	words := gridfuzzExtend(buffer, int(header[1]))
	gridfuzzAwaitWords(words)
	if header[0] == 0 {
		gridfuzzVariant, gridfuzzStepLimit = int(words[0]), int(words[1])
		return gridfuzzReceive(buffer)
	}
	gridfuzzArguments = nil
	for at := 0; at < len(words); at += 1 + int(words[at]) {
		gridfuzzArguments = append(gridfuzzArguments, gridfuzzSection{words: words[at+1:]})
	}
	return int(header[0])
}

// Each call of solve takes one case's arguments, and puts an answer of so many levels.
func gridfuzzServe(levels int, isLong bool, solve func()) {
	var buffer []int32
	gridfuzzSend(gridfuzzFine, 0, nil, nil)
	for {
		count, status, done, text := gridfuzzReceive(&buffer), gridfuzzFine, 0, []byte(nil)
		for ; done < count; done++ {
			if solve(); gridfuzzMisfits != nil {
				// The answers before it lead up to its place.
				var next [len(gridfuzzAnswers)]int
				for index := 0; index <= done; index++ {
					text = gridfuzzAppendJSON(text[:0], levels, isLong, &next)
				}
				status, gridfuzzMisfits = gridfuzzMalformed, nil
				break
			}
		}
		buffer = buffer[:0]
		for level := levels; level >= 0; level-- {
			buffer = append(append(buffer, int32(len(gridfuzzAnswers[level]))), gridfuzzAnswers[level]...)
			gridfuzzAnswers[level] = gridfuzzAnswers[level][:0]
		}
		gridfuzzSendReport()
		gridfuzzSend(status, done, buffer, text)
	}
}
