package generate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A recipe says how to dig the puzzles of one level.
type recipe struct {
	ceiling      logic.Rating               // The highest rating allowed.
	order        func(*draft) []sudoku.Cell // In which a classic puzzle is dug.
	fewest, most int                        // Its givens.
	percent      int                        // The fewest givens in a hundred cells of any other, where no clue offers a way in.
}

// Easy and medium puzzles keep enough givens, evenly spread, for there always to be somewhere to start.
var recipes = [...]recipe{
	0:            {order: scattered},
	logic.Easy:   {ceiling: 14, order: boxByBox, fewest: 36, most: 38, percent: 38},
	logic.Medium: {ceiling: 24, order: boxByBox, fewest: 28, most: 32, percent: 26},
	logic.Hard:   {ceiling: 39, order: scattered, most: 32},
	logic.Expert: {ceiling: 49, order: scattered, most: 32},
	logic.Master: {ceiling: 74, order: scattered, most: 32},
}

// clueCeiling keeps the steps that try cases out of a puzzle with arithmetic.
const clueCeiling logic.Rating = 35

// Puzzle returns a puzzle that has one solution, whose givens have the symmetry s,
// and whose rating is of the given level. An easy one has at least 36 givens, and
// a master one is rated below 7.5, so that it needs no trial and error. Level 0
// gives a puzzle of any difficulty, sooner.
//
// It fails with the context's error, or if the level or symmetry is unknown.
func Puzzle(ctx context.Context, r *rand.Rand, level logic.Level, s Symmetry) (sudoku.Grid, error) {
	_, givens, err := Kind{}.Puzzle(ctx, r, level, s)
	return givens, err
}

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
