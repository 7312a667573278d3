// What an instrumented copy of the solution calls. The report is described in judge/guided/report.rs.
package main

import (
	gridfuzzStrconv "strconv"
	gridfuzzSyscall "syscall"
)

const gridfuzzProbeReport, gridfuzzFar, gridfuzzMostEvents = 6, 1 << 30, 1500

var (
	gridfuzzTable     [2048]int
	gridfuzzEvents    []int
	gridfuzzSteps     int
	gridfuzzVariant   int
	gridfuzzStepLimit int
)

func gridfuzzReadStepLimit() {
	text, _ := gridfuzzSyscall.Getenv("GRIDFUZZ_STEPS")
	gridfuzzStepLimit, _ = gridfuzzStrconv.Atoi(text)
}

func gridfuzz_step(slot int) bool {
	gridfuzzTable[slot]++
	if gridfuzzSteps++; gridfuzzSteps > gridfuzzStepLimit {
		gridfuzzSendReport()
		panic("too many steps")
	}
	return true
}

func gridfuzzNumber(value any) (int, bool) {
	switch number := value.(type) {
	case int:
		return number, true
	case int32:
		return int(number), true
	case int64:
		return int(number), true
	case byte:
		return int(number), true
	case bool:
		if number {
			return 1, true
		}
		return 0, true
	}
	return -1, false
}

func gridfuzz_compare(slot int, leftValue, rightValue any) bool {
	left, isLeftNumber := gridfuzzNumber(leftValue)
	right, isRightNumber := gridfuzzNumber(rightValue)
	if !isLeftNumber || !isRightNumber {
		return true
	}
	distance := right - left
	if left == right {
		slot++
	} else if left > right {
		slot, distance = slot+2, left-right
	}
	if distance < 0 || distance >= gridfuzzFar {
		distance = gridfuzzFar - 1
	}
	if gridfuzzFar-distance > gridfuzzTable[slot] {
		gridfuzzTable[slot] = gridfuzzFar - distance
	}
	return true
}

func gridfuzz_cell(site int, rowColAndValue ...any) bool {
	if len(gridfuzzEvents) < 4*gridfuzzMostEvents {
		gridfuzzEvents = append(gridfuzzEvents, site)
		for _, part := range rowColAndValue {
			number, _ := gridfuzzNumber(part)
			gridfuzzEvents = append(gridfuzzEvents, int(int32(number)))
		}
	}
	return true
}

func gridfuzz_within(first, last int) bool {
	return first <= gridfuzzVariant && gridfuzzVariant <= last
}

func gridfuzz_exiting(status int) int {
	gridfuzzSendReport()
	return status
}

func gridfuzzSendReport() {
	if gridfuzzSteps == 0 {
		return
	}
	var report []byte
	for slot, value := range &gridfuzzTable {
		if value != 0 {
			report = append(report, gridfuzzStrconv.Itoa(slot)+" "+gridfuzzStrconv.Itoa(value)+" "...)
		}
	}
	report = append(report, ';')
	for _, number := range gridfuzzEvents {
		report = append(report, gridfuzzStrconv.Itoa(number)+" "...)
	}
	gridfuzzTable, gridfuzzEvents, gridfuzzSteps = [2048]int{}, nil, 0
	gridfuzzSend(gridfuzzProbeReport, 0, nil, report)
}
