package generate

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A recipe says how to dig the puzzles of one level.
type recipe struct {
	order        func(*rand.Rand) [sudoku.NumCells]sudoku.Cell
	fewest, most int          // Givens.
	ceiling      logic.Rating // The highest rating allowed.
}

// Easy and medium puzzles keep their givens evenly spread, so that there is
// always somewhere to start. The others are dug for as long as one solution remains.
var recipes = [...]recipe{
	0:            {order: scattered, most: 81},
	logic.Easy:   {order: boxByBox, fewest: 36, most: 38, ceiling: 14},
	logic.Medium: {order: boxByBox, fewest: 28, most: 32, ceiling: 24},
	logic.Hard:   {order: scattered, most: 32, ceiling: 39},
	logic.Expert: {order: scattered, most: 32, ceiling: 49},
	logic.Master: {order: scattered, most: 32, ceiling: 74},
}

// Puzzle returns a puzzle that has one solution, whose givens have the symmetry s,
// and whose rating is of the given level. An easy one has at least 36 givens, and
// a master one is rated below 7.5, so that it needs no trial and error. Level 0
// gives a puzzle of any difficulty, sooner.
//
// It fails with the context's error, or if the level or symmetry is unknown.
func Puzzle(ctx context.Context, r *rand.Rand, level logic.Level, s Symmetry) (sudoku.Grid, error) {
	if level > logic.Master {
		return sudoku.Grid{}, fmt.Errorf("unknown level %d", uint8(level))
	}
	if s > None {
		return sudoku.Grid{}, fmt.Errorf("unknown symmetry %d", uint8(s))
	}
	for pause.Check(ctx) == nil {
		d := newDig(RandomGrid(r), s)
		ok, err := d.run(ctx, recipes[level].order(r), recipes[level].fewest, recipes[level].most)
		if ok && level != 0 {
			ok, err = fitLevel(ctx, &d, level)
		}
		if err != nil {
			return sudoku.Grid{}, err
		}
		if ok {
			return d.puzzle, nil
		}
	}
	return sudoku.Grid{}, ctx.Err()
}

// fitLevel reports whether the puzzle is of the level. One that is too hard gets its
// latest holes back first, which is quicker than starting again.
func fitLevel(ctx context.Context, d *dig, level logic.Level) (bool, error) {
	for d.puzzle.Filled() <= recipes[level].most {
		rating, _, err := logic.RateUpTo(ctx, d.puzzle, recipes[level].ceiling)
		if err != nil || rating != logic.Beyond {
			return rating.Level() == level, err
		}
		d.undo()
	}
	return false, nil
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
