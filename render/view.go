// Package render draws a sudoku board as monospace text or as a PNG picture. It also
// draws a step of reasoning, as a [Figure], and how a solve went, as a [Result].
//
// Everything fits a phone's screen and carries no meaning by colour alone. Every
// function is safe for concurrent use. The picture's pixels may change between releases.
package render

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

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

// A square is one cell as it is to be drawn.
type square struct {
	digit sudoku.Digit
	notes sudoku.Digits

	entry, highlighted, last, marked, selected bool
}

// squares resolves the view cell by cell.
func (v *View) squares() (all [sudoku.NumCells]square) {
	digits := v.Rules.Digits()
	for _, c := range v.Rules.Cells() {
		s := &all[c]
		switch {
		case digits.Has(v.Givens[c]):
			s.digit = v.Givens[c]
		case digits.Has(v.Entries[c]):
			s.digit, s.entry = v.Entries[c], true
		default:
			s.notes = v.Notes[c] & digits
		}
		s.highlighted = s.digit != 0 && s.digit == v.Highlight
	}
	for _, c := range v.onBoard(v.Last) {
		all[c].last = true
	}
	for _, c := range v.onBoard(v.Marked) {
		all[c].marked = true
	}
	for _, c := range v.onBoard(v.Selected) {
		all[c].selected = true
	}
	return all
}

func (v *View) onBoard(cells []sudoku.Cell) []sudoku.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c sudoku.Cell) bool { return !v.Rules.Has(c) })
}
