package freetext

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// A table follows lines of one puzzle each, called records. A record alone cannot
// show that its puzzle is missing, or that its first cell is an ID; its neighbours can.
type table struct {
	model []byte // The last record or header in which the puzzle is one field.

	// These are for a table with a field for each cell, and other fields beside them.
	width       int      // Its fields; 0 if there is no such table.
	first       int      // The field of the first cell.
	hasHeader   bool     // A header gave the width.
	interrupted bool     // A line that is no record has come since the last.
	held        []string // Records that wait for the columns to be known.
	firstHeld   int      // The line of the first of them.
}

var (
	puzzleHeading = regexp.MustCompile(`(?i)^(puzzles?|quiz(zes)?|questions?)$`)
	notARecord    = regexp.MustCompile(`^ *("?\pL\D|#|//|[^\pL\d]*$)`) // A title, a total, a comment, a rule or an empty row.
	proseComma    = regexp.MustCompile(`, [\pL\d]`)
)

// holdRecord takes a line with a field for each cell, or their headings, and reports whether s is one.
func (p *Parser) holdRecord(s string, n int) bool {
	t, fields := &p.table, splitFields(s)
	switch {
	case len(fields) < puzzle.Size-9 || !hasDigit(s):
		p.flushRecords()
		t.interrupted = t.interrupted || len(fields) < leastCells
		return false
	case len(slices.Compact(slices.Sorted(slices.Values(fields)))) == len(fields) && score(readLine(s)) < wholeScore:
		p.flushRecords()
		p.addGap(titleWeight)
		p.skip(noPuzzle("").At(n))
		t.readHeader(splitFields(strings.TrimPrefix(s, "# "))) // NumPy writes its header as a comment.
		return true
	case len(t.held) == 0:
		t.firstHeld = n
	}
	t.held = append(t.held, s)
	if len(t.held) == 9 {
		p.flushRecords()
	}
	return true
}

// flushRecords reads the records that wait.
func (p *Parser) flushRecords() {
	held := p.table.held
	if len(held) == 0 {
		return
	}
	p.table.findColumns(held)
	p.table.held, p.table.interrupted = nil, false
	for i, s := range held {
		p.classify(s, p.table.firstHeld+i)
	}
}

// readHeader finds the cells' fields by their headings, which alone have numbers.
func (t *table) readHeader(headings []string) {
	*t = table{}
	numbered := countFunc(headings, hasDigit)
	missing := max(0, puzzle.Size-numbered) // Every record then lacks as many.
	if missing <= 9 && (numbered+missing)%puzzle.Size == 0 && numbered < len(headings) {
		*t = table{width: len(headings) + missing, first: slices.IndexFunc(headings, hasDigit), hasHeader: true}
	}
}

// findColumns looks for a field of IDs or ratings, unless the table goes on as before.
// It needs two signs: records that have one solution without that field, or IDs in order.
func (t *table) findColumns(lines []string) {
	first := splitFields(lines[0])
	if t.width > 0 && (!t.interrupted || hasOneSolution(recordCells(first, t.first))) {
		return
	}
	for _, at := range []int{1, 0} {
		signs := countFunc(lines, func(line string) bool {
			fields := splitFields(line)
			return len(fields) == puzzle.Size+1 && (at == 1 || len(fields[puzzle.Size]) == 1) && hasOneSolution(recordCells(fields, at))
		})
		if id, err := strconv.Atoi(first[0]); err == nil && at == 1 && len(lines) > 1 && splitFields(lines[1])[0] == strconv.Itoa(id+1) {
			signs++
		}
		if signs >= 2 {
			t.width, t.first, t.hasHeader = puzzle.Size+1, at, false
			return
		}
	}
	standsAlone := slices.ContainsFunc(readLine(lines[0]), func(p puzzle.Puzzle) bool { return hasOneSolution(p.Givens[:]) })
	if standsAlone || !t.hasHeader && len(first) >= t.width { // To refuse a short record is safer than to guess.
		t.width = 0
	}
}

// readRecord is readLine for a line that may belong to the table.
func (t *table) readRecord(s string) []puzzle.Puzzle {
	found, fields := readLine(s), splitFields(s)
	hasPuzzle := slices.ContainsFunc(found, puzzle.Puzzle.IsOpen)
	if cells := t.cellsByColumn(fields); cells != nil && hasDigit(s) && (slices.Contains(cells, 0) || !hasPuzzle) {
		return []puzzle.Puzzle{puzzle.Of(cells)}
	}
	if len(fields) < leastCells && hasDigit(s) {
		t.width = 0
	}
	switch {
	case hasPuzzle, slices.ContainsFunc(fields, puzzleHeading.MatchString):
		t.model = append(t.model[:0], s...)
	case len(fields) < 2 && len(found) > 0:
		t.model = t.model[:0]
	case len(fields) >= 2 && !slices.ContainsFunc(found, puzzle.Puzzle.IsBroken) && t.lacksPuzzle(s, fields, len(found) > 0):
		return []puzzle.Puzzle{broken(puzzle.MissingPuzzle)}
	}
	return found
}

// cellsByColumn returns the cells of a record, or nil. A short record lacks cells,
// unless one solution shows that it only lacks the fields after them.
func (t *table) cellsByColumn(fields []string) []uint8 {
	missing := t.width - len(fields)
	if t.width == 0 || missing < 0 || missing > 9 {
		return nil
	}
	cells, second := recordCells(fields, t.first), recordCells(fields, t.first+puzzle.Size)
	if cells != nil && second != nil && puzzle.Grid(cells).Full() && puzzle.Grid(cells).Extends(puzzle.Grid(second)) {
		cells = second // The solution came first.
	}
	if missing > 0 && !hasOneSolution(cells) {
		return make([]uint8, puzzle.Size-missing)
	}
	return cells
}

// recordCells returns the cells in the 81 fields from first on, or nil.
func recordCells(fields []string, first int) []uint8 {
	if len(fields) < first+puzzle.Size {
		return nil
	}
	var text strings.Builder
	for _, field := range fields[first : first+puzzle.Size] {
		text.WriteString(cmp.Or(field, "0"))
	}
	cells, _ := bareCells(text.String(), puzzle.Size)
	return cells
}

// hasOneColumn reports whether the model is a puzzle or its heading, and then only empty fields.
func (t *table) hasOneColumn() bool {
	return len(t.model) > 0 && !bytes.ContainsAny(bytes.TrimRight(t.model, ",;\t"), ",;\t:")
}

// lacksPuzzle reports whether s has the fields of the model, but no puzzle where that has one.
func (t *table) lacksPuzzle(s string, fields []string, hasSolution bool) bool {
	model := splitFields(tidy(string(t.model)))
	if len(model) != len(fields) || countFunc(model, func(field string) bool { return field != "" }) < 2 {
		return false
	}
	isHeader := len(t.model) < puzzle.Size
	isProse := proseComma.MatchString(s) && (isHeader || !proseComma.Match(t.model)) || notARecord.MatchString(s)
	if r, isRow := readRow(s); !hasSolution && (isProse || isRow && r.nearlyNine()) {
		return false
	}
	at := slices.IndexFunc(model, func(field string) bool {
		return puzzleHeading.MatchString(field) || slices.ContainsFunc(readLine(field), puzzle.Puzzle.IsOpen)
	})
	// "Puzzle" may head the puzzles' numbers. A zero is what tidy makes of an empty string.
	isNumber := at >= 0 && isHeader && fields[at] != "0" && titleNumber.MatchString(fields[at])
	return at >= 0 && !isNumber && len(readLine(fields[at])) == 0
}

// splitFields cuts s at its delimiter, except within quotes. Spaces count as one only between a whole grid's cells.
func splitFields(s string) (fields []string) {
	delim, count := delimiter(s)
	if count == 0 {
		if strings.Count(s, " ") < puzzle.Size-1 {
			return nil
		}
		return strings.Fields(s)
	}
	fields = make([]string, 0, count+1)
	start, quoted := 0, false
	for i, r := range s + delim {
		quoted = quoted != (r == '"')
		if r == rune(delim[0]) && !quoted {
			fields, start = append(fields, strings.Trim(s[start:i], ` "`)), i+1
		}
	}
	return fields
}
