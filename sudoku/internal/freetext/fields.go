package freetext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file reads the forms in which a cell is known by its place alone, since
// a blank is written as nothing: spreadsheets, tables and frames.

// emptyField is the blank symbol of such forms.
const emptyField = ' '

// bareCells reads s if it is exactly n characters, each a digit from 1 to 9 or
// one other symbol, which may then be any at all. Otherwise it returns nil.
func bareCells(s string, n int) (cells []uint8, blank rune) {
	if utf8.RuneCountInString(s) != n {
		return nil, 0
	}
	cells = make([]uint8, 0, n)
	for _, r := range s {
		if digitOf(r) == 0 {
			if blank != 0 && r != blank {
				return nil, 0
			}
			blank = r
		}
		cells = append(cells, digitOf(r))
	}
	return cells, blank
}

// straySymbol returns the one symbol that stands in place of a cell among n, or else 0.
func straySymbol(s string, n int, blank rune) (stray rune) {
	strays := 0
	for _, r := range s {
		switch {
		case isDigit(r) || r == blank:
			n--
		case !unicode.IsSpace(r) && !strings.ContainsRune(framing, r):
			stray, strays = r, strays+1
		}
	}
	if n != 1 || strays != 1 {
		return 0
	}
	return stray
}

// delimiter returns the commonest delimiter in s, and how often it stands there.
func delimiter(s string) (delim string, count int) {
	for _, d := range []string{",", ";", "\t", "|"} {
		if n := strings.Count(s, d); n > count {
			delim, count = d, n
		}
	}
	return delim, count
}

// fieldCells reads s if its fields are single digits or empty, and some are
// empty. The first may be a row's label. Otherwise it returns nil.
func fieldCells(s string) (cells []uint8, label byte) {
	if strings.HasSuffix(s, "],") { // This comma separates rows, not cells.
		s = s[:len(s)-1]
	}
	delim, count := delimiter(s)
	if count < 2 {
		return nil, 0
	}
	fields := strings.Split(s, delim)
	if delim == "|" && strings.TrimSpace(fields[count]) == "" {
		fields = fields[:count]
		if strings.TrimSpace(fields[0]) == "" {
			fields = fields[1:]
		}
	}
	bare := func(field string) string { return strings.Trim(field, " \t\"'*[]") }
	if first := bare(fields[0]); len(first) > 1 || !hasDigit(first) {
		label = token{text: strings.ReplaceAll(first, " ", "")}.label()
	}
	if label != 0 {
		fields = fields[1:]
	}
	if delim == "|" && len(fields) == 3 {
		fields = splitBoxes(fields)
	}
	for _, field := range fields {
		field = bare(field) + " "
		if len(field) > 2 || field != " " && digitOf(rune(field[0])) == 0 {
			return nil, 0
		}
		cells = append(cells, digitOf(rune(field[0])))
	}
	if len(cells) < 7 || !slices.Contains(cells, 0) {
		return nil, 0
	}
	return cells, label
}

// splitBoxes cuts each of three boxes of one width into three cells.
func splitBoxes(boxes []string) (fields []string) {
	width := len(boxes[0])
	left, right := (width+1)/3, width-(width+1)/3
	if width == len(" 1 2 3 ") {
		left, right = 2, 4
	}
	for _, box := range boxes {
		if len(box) != width || width < 3 {
			return nil
		}
		fields = append(fields, box[:left], box[left:right], box[right:])
	}
	return fields
}

// readFields reads a whole puzzle from a line of fields, which may be rows
// whose line breaks became spaces.
func readFields(s string) (puzzle.Puzzle, bool) {
	if cells, _ := fieldCells(s); len(cells) == puzzle.Size && !hasRowBreaks(s) {
		return puzzle.Of(cells), true
	}
	delim, count := delimiter(s)
	for _, perRow := range []int{8, 9, 10, 11, 4} {
		if rows := count / perRow; count%perRow != 0 || rows < 9 || rows > 14 || emptyFields(s, delim) == 0 && delim != "|" {
			continue
		}
		var p Parser
		for i, line := range strings.Split(restoreLines(s, delim, perRow), "\n") {
			p.Line(line, i+1)
		}
		p.End()
		if len(p.Found) == 1 && !p.Found[0].IsBroken() {
			return p.Found[0], true
		}
	}
	return puzzle.Puzzle{}, false
}

// emptyFields returns roughly how many fields of s are empty.
func emptyFields(s, delim string) int {
	return strings.Count(strings.ReplaceAll(s, " ", ""), delim+delim)
}

// hasRowBreaks reports whether a line of fields has about one space a row, beside any after each delimiter.
func hasRowBreaks(s string) bool {
	return distance(strings.Count(strings.TrimSpace(s), " "), 8) <= 3 || distance(strings.Count(s, " "), 90) < 10
}

// restoreLines turns a space back into a line break after each perRow
// delimiters. It returns nothing if there is no space there.
func restoreLines(s, delim string, perRow int) string {
	fields := strings.Split(s, delim)
	for i := 0; i < len(fields); i += perRow {
		field := fields[i]
		switch at := strings.LastIndex(field, " "); {
		case delim == "|" && !hasDigit(field):
			fields[i] = "\n" + field + "\n"
		case at >= 0 && i < len(fields)-1:
			fields[i] = field[:at] + "\n" + field[at+1:]
		case i > 0 && i < len(fields)-1:
			return ""
		}
	}
	return strings.Join(fields, delim)
}
