package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrNotFound means that none of the puzzles tried used the technique.
var ErrNotFound = errors.New("no puzzle that uses the technique was found")

// CheckTechnique returns an error if t is unknown, or too hard for the puzzles that
// [Puzzle] makes of the level. Level 0 allows any technique.
func CheckTechnique(t logic.Technique, level logic.Level) error {
	switch {
	case t.Rating() == logic.Beyond:
		return fmt.Errorf("unknown technique %q", t)
	case level != 0 && level <= logic.Master && t.Rating() > recipes[level].ceiling:
		return fmt.Errorf("%s is too hard for a generated %v puzzle", t, level)
	}
	return nil
}

// PuzzleUsing is like [Puzzle], and returns a puzzle whose [logic.Position.Walk]
// has a step of t. With level 0, no step is of a higher level than t.
//
// It fails with [ErrNotFound] after trying as many puzzles as tries says, or as
// [CheckTechnique] and [Puzzle] do.
func PuzzleUsing(ctx context.Context, r *rand.Rand, t logic.Technique, level logic.Level, s Symmetry, tries int) (sudoku.Grid, error) {
	if err := CheckTechnique(t, level); err != nil {
		return sudoku.Grid{}, err
	}
	limit := recipes[t.Rating().Level()].ceiling
	if level != 0 || t.Rating() > limit {
		limit = logic.Beyond
	}
	for range tries {
		g, err := Puzzle(ctx, r, level, s)
		if err != nil {
			return sudoku.Grid{}, err
		}
		used, err := logic.Uses(ctx, g, t, limit)
		if err != nil {
			return sudoku.Grid{}, err
		}
		if used {
			return g, nil
		}
	}
	return sudoku.Grid{}, ErrNotFound
}
