// Package render draws a sudoku board as monospace text or as a PNG picture. It also
// draws a step of reasoning, as a [Figure], and how a solve went, as a [Result].
//
// Everything fits a phone's screen and carries no meaning by colour alone. Every
// function is safe for concurrent use. The picture's pixels may change between releases.
package render

import "github.com/sudokubot/sudokubot/sudoku"

// A View is what to draw. The zero value is an empty classic board.
// Cells and digits that are not of the board are ignored.
type View struct {
	Rules   sudoku.Rules
	Givens  sudoku.Grid
	Entries sudoku.Grid                    // What players filled in. A given in the same cell hides it.
	Notes   [sudoku.NumCells]sudoku.Digits // Pencil marks, which show in empty cells only.

	Last      []sudoku.Cell // The last move.
	Marked    []sudoku.Cell // Cells to look at, such as a hint's or wrong entries.
	Selected  []sudoku.Cell // One cell, or all of a box.
	Highlight sudoku.Digit  // A digit to pick out wherever it stands.

	// MarkEntries makes [Text] tell entries from givens, as [PNG] always does.
	MarkEntries bool

	Theme Theme // The colours of [PNG].
}

// A state is the set of things that are true of one cell.
type state uint8

const (
	entry state = 1 << iota
	highlighted
	last
	marked
	selected
)

// A square is one cell as it is to be drawn.
type square struct {
	digit sudoku.Digit
	notes sudoku.Digits
	state state
}

func (s square) is(st state) bool { return s.state&st != 0 }

// squares resolves the view cell by cell.
func (v *View) squares() (all [sudoku.NumCells]square) {
	digits := v.Rules.Digits()
	for _, c := range v.Rules.Cells() {
		s := &all[c]
		switch {
		case digits.Has(v.Givens[c]):
			s.digit = v.Givens[c]
		case digits.Has(v.Entries[c]):
			s.digit, s.state = v.Entries[c], entry
		default:
			s.notes = v.Notes[c] & digits
		}
		if s.digit != 0 && s.digit == v.Highlight {
			s.state |= highlighted
		}
	}
	set := func(cells []sudoku.Cell, st state) {
		for _, c := range cells {
			if v.Rules.Has(c) {
				all[c].state |= st
			}
		}
	}
	set(v.Last, last)
	set(v.Marked, marked)
	set(v.Selected, selected)
	return all
}
