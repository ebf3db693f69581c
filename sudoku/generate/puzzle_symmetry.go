package generate

import (
	"fmt"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Symmetry is a rule for where a puzzle's givens stand.
type Symmetry uint8

// The symmetries.
const (
	Rotate Symmetry = iota // The pattern looks the same upside down.
	Mirror                 // The right half mirrors the left.
	None                   // Givens stand anywhere.
)

var symmetryNames = []string{"rotate", "mirror", "none"}

// String returns "rotate", "mirror" or "none".
func (s Symmetry) String() string {
	if s > None {
		return fmt.Sprintf("Symmetry(%d)", uint8(s))
	}
	return symmetryNames[s]
}

// partner returns the cell that is given whenever c is, which may be c itself.
func (s Symmetry) partner(c sudoku.Cell, size int) sudoku.Cell {
	switch s {
	case Rotate:
		return sudoku.CellAt(size-1-c.Row(), size-1-c.Column())
	case Mirror:
		return sudoku.CellAt(c.Row(), size-1-c.Column())
	default:
		return c
	}
}
