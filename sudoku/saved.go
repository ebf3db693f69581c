package sudoku

import (
	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// A SavedGame is a puzzle with a player's work on it. Nothing in it has been
// checked: entries may be wrong or clash, and so may the marks. It is comparable.
type SavedGame struct {
	Givens  Grid
	Entries Grid // The digits that the player entered; blank where there is a given.

	Marks       [NumCells]Digits // Pencil marks. A digit that is not marked claims nothing.
	CornerMarks [NumCells]Digits // A second kind of mark, which some programs have.
	RuledOut    [NumCells]Digits // The digits that are claimed not to go in each cell.

	// Complete says of a cell that its Marks are a whole list of its candidates,
	// as in a solver's pencil-mark grid. A candidate that such a grid leaves out is in RuledOut.
	Complete [NumCells]bool
}

// Progress returns the givens and the entries as one grid.
func (s SavedGame) Progress() Grid {
	for c, d := range s.Givens {
		if d != 0 {
			s.Entries[c] = d
		}
	}
	return s.Entries
}

// String returns one line of under 700 ASCII characters, which [ParseSavedGame]
// reads back. It opens with the givens and the progress, 81 characters each.
func (s SavedGame) String() string {
	progress := s.Progress()
	var pencilled [NumCells]puzzle.Marks
	for c := range pencilled {
		pencilled[c] = puzzle.Marks{Center: uint16(s.Marks[c]), Corner: uint16(s.CornerMarks[c]), RuledOut: uint16(s.RuledOut[c]), Complete: s.Complete[c]}
	}
	return format.Export(puzzle.Puzzle{Givens: *band.Cells(&s.Givens), Progress: *band.Cells(&progress), Marks: &pencilled})
}

func savedGameOf(p *puzzle.Puzzle) (s SavedGame) {
	for c, d := range p.Givens {
		s.Givens[c] = Digit(d)
		if d == 0 {
			s.Entries[c] = Digit(p.Progress[c])
		}
	}
	if p.Marks != nil {
		for c, n := range p.Marks {
			s.Marks[c], s.CornerMarks[c], s.RuledOut[c], s.Complete[c] = Digits(n.Center), Digits(n.Corner), Digits(n.RuledOut), n.Complete
		}
	}
	return s
}
