// Arguments from columns, and answers into them. contract/column.rs has their form.
package main

import gridfuzzStrconv "strconv"

type gridfuzzInteger interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

type gridfuzzSection struct {
	words []int32
	taken int
}

var (
	gridfuzzArguments []gridfuzzSection
	// The answers' sections, counted from the scalars up, so a list of some level has its length at that index.
	gridfuzzAnswers [4][]int32
	// The numbers that do not fit the answer's type, each by its place among the scalars' words.
	gridfuzzMisfits map[int]string
)

// Adds so many words, for the caller to fill.
func gridfuzzExtend(words *[]int32, count int) []int32 {
	start := len(*words)
	if start+count > cap(*words) {
		*words = append(make([]int32, 0, 2*start+count), *words...)
	}
	*words = (*words)[:start+count]
	return (*words)[start:]
}

func gridfuzzTake(section, count int) []int32 {
	own := &gridfuzzArguments[section]
	own.taken += count
	return own.words[own.taken-count : own.taken]
}

// A reader fills values from the column that starts at a section. This gives a column's values one by one.
func gridfuzzParameter[Value any](section int, read func([]Value, int)) func() Value {
	values := make([]Value, 1)
	return func() Value {
		read(values, section)
		return values[0]
	}
}

func gridfuzzReadWords[Value gridfuzzInteger](values []Value, section int) {
	for index, word := range gridfuzzTake(section, len(values)) {
		values[index] = Value(word)
	}
}

func gridfuzzLong(halves []int32) int64 {
	return int64(halves[1])<<32 | int64(uint32(halves[0]))
}

func gridfuzzReadLongs[Value gridfuzzInteger](values []Value, section int) {
	for index := range values {
		values[index] = Value(gridfuzzLong(gridfuzzTake(section, 2)))
	}
}

func gridfuzzReadBools(values []bool, section int) {
	for index, word := range gridfuzzTake(section, len(values)) {
		values[index] = word != 0
	}
}

func gridfuzzReadStrings(values []string, section int) {
	for index, length := range gridfuzzTake(section, len(values)) {
		values[index] = string(gridfuzzTake(section+1, int(length)))
	}
}

// Short lists are cut from a longer one, which saves allocations. None has spare capacity, or is used twice.
func gridfuzzReadLists[Item any](read func([]Item, int)) func([][]Item, int) {
	const spare = 256
	unused := []Item{}
	return func(lists [][]Item, section int) {
		for index, length := range gridfuzzTake(section, len(lists)) {
			if int(length) > len(unused) {
				unused = make([]Item, length+spare)
			}
			lists[index], unused = unused[:length:length], unused[length:]
			read(lists[index], section+1)
		}
	}
}

// A nil slice is an empty list, as on LeetCode.
func gridfuzzPutLength(level, length int) {
	gridfuzzAnswers[level] = append(gridfuzzAnswers[level], int32(length))
}

func gridfuzzNoteMisfit[Value gridfuzzInteger](place int, value Value) {
	if gridfuzzMisfits == nil {
		gridfuzzMisfits = map[int]string{}
	}
	if gridfuzzMisfits[place] = gridfuzzStrconv.FormatUint(uint64(value), 10); value < 0 {
		gridfuzzMisfits[place] = gridfuzzStrconv.FormatInt(int64(value), 10)
	}
}

func gridfuzzPutInts[Value gridfuzzInteger](values ...Value) {
	words := gridfuzzExtend(&gridfuzzAnswers[0], len(values))
	for index, value := range values {
		word := int32(value)
		if words[index] = word; int64(word) != int64(value) || (word < 0) != (value < 0) {
			gridfuzzNoteMisfit(len(gridfuzzAnswers[0])-len(values)+index, value)
		}
	}
}

func gridfuzzPutLongs[Value gridfuzzInteger](values ...Value) {
	for _, value := range values {
		if (int64(value) < 0) != (value < 0) {
			gridfuzzNoteMisfit(len(gridfuzzAnswers[0]), value)
		}
		gridfuzzAnswers[0] = append(gridfuzzAnswers[0], int32(value), int32(int64(value)>>32))
	}
}

func gridfuzzPutChars[Value ~byte | ~rune](values ...Value) {
	gridfuzzPutInts(values...)
}

func gridfuzzPutBools[Value ~bool](values ...Value) {
	for _, value := range values {
		if value {
			gridfuzzPutInts(1)
		} else {
			gridfuzzPutInts(0)
		}
	}
}

func gridfuzzPutStrings[Value ~string](values ...Value) {
	for _, value := range values {
		letters := []rune(string(value))
		gridfuzzPutLength(1, len(letters))
		gridfuzzPutInts(letters...)
	}
}

// Adds the number or the list that is next in the answers' sections.
func gridfuzzAppendJSON(text []byte, level int, isLong bool, next *[len(gridfuzzAnswers)]int) []byte {
	place := next[level]
	number := int64(gridfuzzAnswers[level][place])
	next[level]++
	if level == 0 {
		if isLong {
			number = gridfuzzLong(gridfuzzAnswers[0][place:])
			next[0]++
		}
		if misfit, found := gridfuzzMisfits[place]; found {
			return append(text, misfit...)
		}
		return gridfuzzStrconv.AppendInt(text, number, 10)
	}
	text = append(text, '[')
	for index := int64(0); index < number; index++ {
		if index > 0 {
			text = append(text, ',')
		}
		text = gridfuzzAppendJSON(text, level-1, isLong, next)
	}
	return append(text, ']')
}
