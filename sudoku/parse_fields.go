package sudoku

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file reads the forms in which a cell is known by its place alone, since
// a blank is written as nothing: spreadsheets, tables and frames.

// emptyField is the blank symbol of such forms.
const emptyField = ' '

// bareCells reads s if it is exactly n characters, each a digit from 1 to 9 or
// one other symbol, which may then be any at all.
func bareCells(s string, n int) (cells []Digit, blank rune, ok bool) {
	if utf8.RuneCountInString(s) != n {
		return nil, 0, false
	}
	cells = make([]Digit, 0, n)
	for _, r := range s {
		if digitOf(r) == 0 {
			if blank != 0 && r != blank {
				return nil, 0, false
			}
			blank = r
		}
		cells = append(cells, digitOf(r))
	}
	return cells, blank, true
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
// empty. The first may be a row's label.
func fieldCells(s string) (cells []Digit, label byte, ok bool) {
	s = strings.Replace(s+"\n", "],\n", "]", 1) // The comma parts rows, not cells.
	s = strings.TrimSuffix(s, "\n")
	delim, count := delimiter(s)
	if count < 2 {
		return nil, 0, false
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
		if label = (token{text: strings.ReplaceAll(first, " ", "")}).label(); label != 0 {
			fields = fields[1:]
		}
	}
	if delim == "|" && len(fields) == 3 {
		fields = splitBoxes(fields)
	}
	for _, field := range fields {
		switch field = bare(field); {
		case field == "":
			cells = append(cells, 0)
		case len(field) == 1 && digitOf(rune(field[0])) != 0:
			cells = append(cells, digitOf(rune(field[0])))
		default:
			return nil, 0, false
		}
	}
	return cells, label, len(cells) > 6 && slices.Contains(cells, 0)
}

// spoiltField finds the one field among a row's nine that holds a word, such as
// a spreadsheet's "#REF!", and returns its first symbol.
func spoiltField(s string) (rune, bool) {
	delim, count := delimiter(s)
	if count != 8 || strings.ContainsAny(s, "[]") {
		return 0, false
	}
	fields := strings.Split(s, delim)
	isLong := func(field string) bool { return utf8.RuneCountInString(strings.Trim(field, ` "`)) > 1 }
	i := slices.IndexFunc(fields, isLong)
	if i < 0 || slices.ContainsFunc(fields[i+1:], isLong) || !hasDigit(strings.Join(fields[:i], "")+strings.Join(fields[i+1:], "")) {
		return 0, false
	}
	word := strings.Trim(fields[i], ` "`)
	symbol, _ := utf8.DecodeRuneInString(word)
	// With a space or a colon it is a label, or a remark beside a cell.
	return symbol, !hasDigit(word) && !strings.ContainsAny(word, " :") && strings.ContainsFunc(word, unicode.IsLetter)
}

// splitBoxes cuts each of three boxes of one width into three cells.
func splitBoxes(boxes []string) (fields []string) {
	width := len(boxes[0])
	for _, box := range boxes {
		if len(box) != width || width < 3 {
			return nil
		}
		left, right := (width+1)/3, width-(width+1)/3
		if width == 7 { // " 1 2 3 "
			left, right = 2, 4
		}
		fields = append(fields, box[:left], box[left:right], box[right:])
	}
	return fields
}

// readFields reads a whole puzzle from a line of fields.
func readFields(s string) (reading, bool) {
	if cells, _, ok := fieldCells(s); ok && len(cells) == gridSize && !hasRowBreaks(s) {
		return readingOf(cells), true
	}
	delim, count := delimiter(s)
	if count < 36 || count > 200 || emptyFields(s, delim) == 0 && delim != "|" {
		return reading{}, false
	}
	fields := strings.Split(s, delim)
	for _, perRow := range []int{8, 9, 10, 11, 4} {
		if rows := count / perRow; count%perRow != 0 || rows < 9 || rows > 14 {
			continue
		}
		if found := readAll(restoreLines(fields, delim, perRow)); len(found) == 1 && found[0].err == nil {
			return found[0], true
		}
	}
	return reading{}, false
}

// emptyFields returns roughly how many fields of s are empty.
func emptyFields(s, delim string) int {
	return strings.Count(strings.ReplaceAll(s, " ", ""), delim+delim)
}

// hasRowBreaks reports whether a line of fields has about a space a row, as it
// does when spaces have replaced its line breaks.
func hasRowBreaks(s string) bool {
	return distance(strings.Count(strings.TrimSpace(s), " "), 8) <= 3 || strings.Count(s, " ") > 80 && strings.Count(s, " ") < 100
}

// restoreLines undoes the turning of line breaks into spaces, supposing that
// each row had perRow delimiters.
func restoreLines(fields []string, delim string, perRow int) string {
	fields = slices.Clone(fields)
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

// brokenFields names the fault in a line that has the look of a puzzle's
// fields, many of them empty, but that readFields could not read.
func brokenFields(s string) (reading, bool) {
	if cells, _, ok := fieldCells(s); ok && len(cells) >= leastCells && hasDigit(s) && !hasRowBreaks(s) {
		return readingOf(cells), true
	}
	delim, count := delimiter(s)
	if count < leastCells || !hasDigit(s) || emptyFields(s, delim) < 9 {
		return reading{}, false
	}
	if rows := strings.Split(s, " "); len(rows) >= 7 && len(rows) <= 11 {
		if found := readAll(strings.Join(rows, "\n")); len(found) == 1 && found[0].err != nil {
			return found[0], true
		}
	}
	return failed(ParseError{Problem: Ambiguous}), true
}
