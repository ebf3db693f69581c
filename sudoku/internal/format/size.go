package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file recognizes plain grids of other sizes. It reads the small ones, and refuses the others by name.

var (
	rowSides  = []int{4, 6, 12, 16, 25} // The sizes that are recognized as rows,
	lineSides = []int{4, 6, 16}         // and as one line.

	// annotated matches a small puzzle on one line that its solution, a rating or some words follow.
	annotated = regexp.MustCompile(`^([\d.]{16}|[\d.]{36})(?:[\s,;]+(?:[1-4]{16}|[1-6]{36}|\d\.\d\+?|\pL[\pL-]+))+\s*$`)
	frameRule = regexp.MustCompile(`^[^\pL\d]*([-=─]{2}[+┼]|[+┼][-=─]{2}|[-=─]{5})[^\pL\d]*$`)
)

// decodeOtherSize decodes N rows of N cells, or a line of N times N, with no value above N.
func decodeOtherSize(in Lines) []puzzle.Puzzle {
	line, _ := in.Peek(0)
	if len(line) > maxGridLine {
		return nil
	}
	if m := annotated.FindStringSubmatch(line); m != nil {
		line = m[1]
	}
	cells, lines := cellsIn(line), 0
	side := len(cells)
	var rows []string
	if slices.Contains(rowSides, side) && sideOf(cells) == 0 { // Sixteen 4 by 4 puzzles are no 16 by 16.
		rows, lines = gridInLines(in, side)
	}
	if rows != nil {
		cells = rows
	} else if side, lines = sideOf(cells), 1; side == 0 || side < 9 && in.AmongClassics() { // There, it is one that was cut short.
		return nil
	}
	in.Skip(lines)
	if side > 9 {
		return otherSize(side)
	}
	b := board{Details: puzzle.Details{Size: side}}
	for i, cell := range cells {
		b.place(puzzle.Place(i, side), uint8(valueOf(cell, side)), true)
	}
	return b.puzzles()
}

// gridInLines returns the cells of a grid of this side, if the lines hold one, and how
// many they are with its rules. As on the bot's board, numbers may head the columns if letters head the rows.
func gridInLines(in Lines, side int) (cells []string, lines int) {
	for ; len(cells) < side*side; lines++ {
		line, ok := in.Peek(lines)
		row := cellsIn(line)
		if len(row) == side+1 && row[0] == "A" && strings.Join(cells, "") == "123456789"[:min(side, 9)] {
			cells = nil
		}
		if len(row) == side+1 && row[0] == string(rune('A'+len(cells)/side)) {
			row = row[1:]
		}
		switch {
		case !ok || lines > 2*side+1:
			return nil, 0
		case len(row) == side && fitSide(row, side):
			cells = append(cells, row...)
		case len(row) > 0:
			return nil, 0
		}
	}
	if !isGrid(cells, side) {
		return nil, 0
	}
	return cells, lines
}

// sideOf returns the side of the grid of another size that cells make, or else 0.
func sideOf(cells []string) int {
	for _, side := range lineSides {
		if len(cells) == side*side && isGrid(cells, side) {
			return side
		}
	}
	return 0
}

// cellsIn splits a line into its fields, or into characters if the fields are
// runs of one length. A frame's rule has no cells.
func cellsIn(line string) []string {
	for _, delim := range []string{",", ";", "\t"} { // A spreadsheet writes nothing for a blank.
		if strings.HasPrefix(line, delim) || strings.Contains(line, delim+delim) || strings.HasSuffix(line, delim) && !strings.ContainsAny(line, "]0.") {
			return strings.Split(line, delim)
		}
	}
	fields := slices.DeleteFunc(strings.FieldsFunc(line, isSeparator), func(field string) bool {
		return len(field) > 3 && !strings.ContainsFunc(field, isDigit) && frameRule.MatchString(field)
	})
	if slices.ContainsFunc(fields, func(field string) bool { return utf8.RuneCountInString(field) != utf8.RuneCountInString(fields[0]) }) {
		return fields
	}
	return strings.Split(strings.Join(fields, ""), "")
}

func isSeparator(r rune) bool {
	return !isDigit(r) && r != '.' && (unicode.IsSpace(r) || strings.ContainsRune(",;|│║/\"'`[](){}", r))
}

// isGrid reports whether cells fit a side, and hold several different values.
func isGrid(cells []string, side int) bool {
	values := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return valueOf(cell, side) == 0 })
	return fitSide(cells, side) && len(values) >= side && len(slices.Compact(slices.Sorted(slices.Values(values)))) > 2
}

// fitSide reports whether cells hold no value above side, and at most one kind of blank.
func fitSide(cells []string, side int) bool {
	blanks := make(map[string]bool)
	for _, cell := range cells {
		value := valueOf(cell, side)
		if value > side {
			return false
		}
		if value == 0 && (cell != "0" || side <= 9) { // A large grid may count from 0.
			blanks[cell] = true
		}
	}
	return len(blanks) <= 1
}

// valueOf returns a cell's value, which is over side for anything that is no cell, or 0 for a blank.
func valueOf(cell string, side int) int {
	r, size := utf8.DecodeRuneInString(cell)
	switch {
	case isDigit(r) && !strings.ContainsFunc(cell, func(r rune) bool { return !isDigit(r) }):
		n, _ := strconv.Atoi(cell) // A number that is too large comes back as the largest.
		return n
	case size < len(cell):
		return side + 1
	case isLetter(r) && side > 9 && int(unicode.ToUpper(r)-'A') < side:
		return int(unicode.ToUpper(r)-'A') + 1
	}
	return 0
}
