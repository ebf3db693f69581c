package sudoku

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file reads tables of one puzzle a line. A record alone cannot show that
// its puzzle is missing, or that its first cell is an ID. Its neighbours can.

var (
	puzzleHeading = regexp.MustCompile(`(?i)^(puzzles?|quiz(zes)?|questions?)$`)
	// A title, a total, a comment, a rule or an empty row.
	notARecord = regexp.MustCompile(`^ *("?\pL\D|#|//|[^\pL\d]*$)`)
	proseComma = regexp.MustCompile(`, [\pL\d]`)
)

// readRecord is readLine for a line that may belong to a table. It returns
// false for the headings of a column for each cell.
func (r *Reader) readRecord(s string) ([]reading, bool) {
	found, fields := readLine(s), splitFields(s)
	switch {
	case !hasDigit(s):
		r.table.parted = r.table.parted || len(fields) < leastCells // An empty row parts nothing.
	case len(fields) >= gridSize && score(found) < wholeScore && allDiffer(fields):
		r.table = headedTable(splitFields(strings.TrimPrefix(s, "# "))) // NumPy writes its header as a comment.
		return nil, false
	case len(fields) >= leastCells:
		r.findColumns(fields, found)
		if f, ok := r.table.read(fields); ok && (!f.isFull() || !slices.ContainsFunc(found, reading.isPuzzle)) {
			return []reading{f}, true
		}
	default:
		r.table = cellTable{}
	}
	switch {
	case slices.ContainsFunc(found, reading.isPuzzle),
		slices.ContainsFunc(fields, puzzleHeading.MatchString):
		r.model = append(r.model[:0], s...)
	case len(fields) < 2 && len(found) > 0:
		r.model = r.model[:0]
	case len(fields) >= 2 && r.lacksPuzzle(s, fields, found):
		return []reading{failed(ParseError{Problem: MissingPuzzle})}, true
	}
	return found, true
}

// findColumns looks for the columns of a record's table where they are unknown,
// or where a gap may have begun another table. Found is how the record reads alone.
func (r *Reader) findColumns(fields []string, found []reading) {
	t := r.table
	r.table.parted = false
	switch {
	case len(fields) < gridSize, t.known && (!t.parted || isProper(t.cells(fields))):
		return
	case !t.known && !t.parted && len(fields) == t.width && (t.width != gridSize+1 || score(found) >= wholeScore):
		return // The look was made for a record like this, and found nothing.
	}
	standsAlone := func(f reading) bool { return f.err == nil && isProper(f.givens[:]) }
	stays := t.headed || t.known && len(fields) < t.width // Refusing a short record is safer than guessing.
	if guess := guessTable(fields, r.lines.ahead(8)); guess.known || !stays || slices.ContainsFunc(found, standsAlone) {
		r.table = guess
	}
}

// admit is readRecord for the grid that readPlain found in line. It returns
// false for one that may be the solution of a missing puzzle.
func (r *Reader) admit(g *Grid, line []byte) bool {
	r.table.parted = true
	switch {
	case len(line) == len(g):
		r.model = r.model[:0]
	case slices.Contains(g[:], 0):
		r.model = append(r.model[:0], line...)
	default:
		return len(r.model) == 0
	}
	return true
}

// splitFields cuts s at its delimiter, except within quotes. Spaces count as
// one only between a whole grid's cells.
func splitFields(s string) (fields []string) {
	delim, count := delimiter(s)
	if count == 0 {
		if strings.Count(s, " ") < gridSize-1 {
			return nil
		}
		return strings.Fields(s)
	}
	start, quoted := 0, false
	for i, r := range s + delim {
		if quoted = quoted != (r == '"'); r == rune(delim[0]) && !quoted {
			fields, start = append(fields, strings.Trim(s[start:i], ` "`)), i+1
		}
	}
	return fields
}

// lacksPuzzle reports whether s has the fields of the record or header above it,
// or else of the record below, but no puzzle where that has one.
func (r *Reader) lacksPuzzle(s string, fields []string, found []reading) bool {
	model := r.model
	if len(model) == 0 && len(found) > 0 {
		model = bytes.Join(r.lines.ahead(1), nil)
	}
	if len(model) == 0 || slices.ContainsFunc(found, func(f reading) bool { return f.err != nil }) {
		return false
	}
	header := len(model) < gridSize
	if len(found) == 0 {
		prose := proseComma.MatchString(s) && (header || !proseComma.Match(model))
		if row, ok := readRow(s); ok && row.nearlyNine() || prose || notARecord.MatchString(s) {
			return false
		}
	}
	like := splitFields(tidy(model))
	if len(like) != len(fields) || countFunc(like, func(field string) bool { return field != "" }) < 2 {
		return false
	}
	column := slices.IndexFunc(like, func(field string) bool {
		found := readLine(field)
		return len(found) == 1 && !found[0].isFull() || puzzleHeading.MatchString(field)
	})
	if column < 0 {
		return false
	}
	// "Puzzle" may head the puzzles' numbers. A zero is what tidy makes of an empty string.
	numbered := header && fields[column] != "0" && titleNumber.MatchString(fields[column])
	return !numbered && len(readLine(fields[column])) == 0
}

// A cellTable has a column for each cell.
type cellTable struct {
	width  int  // Its columns.
	first  int  // The column of the first cell.
	known  bool // It has other columns too, and first is sure.
	headed bool // A header says so.
	parted bool // A line that is none of its records has come since the last.
}

func allDiffer(fields []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(fields)))) == len(fields)
}

// headedTable finds the cells by their headings, which alone have numbers.
func headedTable(headings []string) cellTable {
	n := countFunc(headings, hasDigit)
	missing := max(0, gridSize-n) // Every record then lacks as many.
	if missing > 9 || (n+missing)%gridSize != 0 || n == len(headings) {
		return cellTable{}
	}
	return cellTable{width: len(headings) + missing, first: slices.IndexFunc(headings, hasDigit), known: true, headed: true}
}

// guessTable looks for a column of IDs or ratings in a record and the lines below
// it. It needs two signs: records with one solution without it, or IDs in order.
func guessTable(fields []string, below [][]byte) cellTable {
	records := [][]string{fields}
	for _, line := range below {
		record := splitFields(tidy(line))
		if len(record) < gridSize {
			break
		}
		records = append(records, record)
	}
	for _, first := range []int{1, 0} {
		t := cellTable{width: gridSize + 1, first: first, known: true}
		signs := countFunc(records, func(record []string) bool {
			return len(record) == t.width && (first == 1 || len(record[gridSize]) == 1) && isProper(t.cells(record))
		})
		if id, err := strconv.Atoi(fields[0]); first == 1 && err == nil && len(records) > 1 && records[1][0] == strconv.Itoa(id+1) {
			signs++
		}
		if signs >= 2 {
			return t
		}
	}
	return cellTable{width: len(fields)}
}

// read reads a record by its columns. A short one lacks cells, unless one
// solution shows that it only lacks the fields after them.
func (t cellTable) read(fields []string) (reading, bool) {
	missing := t.width - len(fields)
	if !t.known || missing < 0 || missing > 9 {
		return reading{}, false
	}
	cells := t.cells(fields)
	if len(fields) >= t.first+2*gridSize && cells != nil && !slices.Contains(cells, 0) { // The solution may come first.
		if second := t.cells(fields[gridSize:]); second != nil && extends(Grid(cells), Grid(second)) {
			cells = second
		}
	}
	if missing > 0 && !isProper(cells) {
		cells = make([]Digit, gridSize-missing)
	}
	found := readingOf(cells)
	if fields[0] == "#" { // A cell, not a comment's mark.
		found.blank = '#'
	}
	return found, cells != nil
}

// cells returns the 81 cells of a record, or nil.
func (t cellTable) cells(fields []string) []Digit {
	var text strings.Builder
	for _, field := range fields[t.first:min(len(fields), t.first+gridSize)] {
		if utf8.RuneCountInString(field) > 1 {
			return nil
		}
		text.WriteString(cmp.Or(field, "0"))
	}
	cells, _, _ := bareCells(text.String(), gridSize)
	return cells
}
