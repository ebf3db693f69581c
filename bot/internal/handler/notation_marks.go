package handler

import (
	"regexp"
	"strings"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A block is the cells where some rows meet some columns, as in "r3c56".
const (
	blockForm = `(?i:r([1-9]+)c([1-9]+)|([a-i])([1-9]))`
	signForm  = `(?:` + unequal + `|` + minus + `|\+)`
)

var (
	// Without a sign, "r3c56" is the mark 6 in one cell.
	blocksItem = pattern(`(` + blockForm + `(?:\s*,\s*` + blockForm + `)*)\s*(` + signForm + `)\s*([1-9]+)`)
	marksItem  = pattern(cellForm + `((?:` + gap + `|−|<>|≠)*)([1-9]+)`)
	// After a lettered cell, marks may be spaced out or change their sign: "C5 1 2 7", "C5 +12 -8".
	spacedMark  = pattern(`(` + gap + `+)([1-9])`)
	signedMarks = pattern(`([\s,]*(?:` + minus + `|\+)\s*)([1-9]+)`)

	block    = regexp.MustCompile(blockForm)
	rulesOut = regexp.MustCompile(unequal + `|` + minus + `(?:[^>]|$)`) // An arrow is no minus.
)

// readNotes reads changes to pencil marks: "C5 127" toggles, "C5 +12" adds, and "C5 -8",
// "C5 != 8" or "r3c56<>8" rules out. "all" asks for every candidate.
func readNotes(text string) (game.Action, error) {
	rest := newCursor(text)
	if strings.EqualFold(strings.TrimSpace(string(rest)), "all") {
		return game.FillNotes{}, nil
	}
	var note game.Note
	for rest.more() {
		marks := rest.takeMarks()
		if marks == nil {
			break
		}
		note = append(note, marks...)
	}
	return note, unreadable("notation.notes", text, rest, len(note))
}

// takeMarks reads some cells and what to do to their marks. It returns nil if the text does not start so.
func (c *cursor) takeMarks() (all []game.Marks) {
	var (
		cells        []sudoku.Cell
		sign, digits string
		numbered     bool // The cell was written as "3 5", so a digit after its marks starts another.
	)
	if m := c.take(blocksItem); m != nil {
		cells, sign, digits = blockCells(m[0]), m[len(m)-2], m[len(m)-1]
	} else if m := c.take(marksItem); m != nil {
		cells, sign, digits, numbered = []sudoku.Cell{cellOf(m)}, m[4], m[5], m[2] != ""
	} else {
		return nil
	}
	change := withMarks(game.Marks{}, sign, digits)
	for !numbered {
		more := c.take(signedMarks)
		if more != nil {
			sign = more[0]
		} else if len(digits) == 1 {
			more = c.take(spacedMark)
		}
		if more == nil {
			break
		}
		digits = more[1]
		change = withMarks(change, sign, digits)
	}
	for _, cell := range cells {
		change.Cell = cell
		all = append(all, change)
	}
	return all
}

// withMarks returns m with digits to add, rule out or toggle, as the text before them says.
func withMarks(m game.Marks, sign, digits string) game.Marks {
	var set sudoku.Digits
	for _, d := range digits {
		set |= sudoku.DigitsOf(sudoku.Digit(d - '0'))
	}
	switch {
	case rulesOut.MatchString(sign):
		m.RuleOut |= set
	case strings.Contains(sign, "+"):
		m.Add |= set
	default:
		m.Toggle |= set
	}
	return m
}

// blockCells returns the cells of a list of blocks, each once.
func blockCells(blocks string) (cells []sudoku.Cell) {
	var named [sudoku.NumCells]bool
	for _, m := range block.FindAllStringSubmatch(blocks, -1) {
		for _, row := range m[1] + m[3] {
			for _, column := range m[2] + m[4] {
				named[cellOf([]string{string(row), "", "", string(column)})] = true
			}
		}
	}
	for c := range sudoku.NumCells {
		if named[c] {
			cells = append(cells, c)
		}
	}
	return cells
}
