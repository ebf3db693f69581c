package logic

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	// ErrStuck means that the techniques ran out before they reached a digit.
	ErrStuck = errors.New("no known technique leads to a digit")
	// ErrFilled means that the cell asked about, or the whole grid, is already filled.
	ErrFilled = errors.New("nothing is left to fill there")
)

// A Hint is the reasoning that leads to one digit. Its steps start from the
// grid's plain candidates and rest on nothing but each other. The same grid
// always gets the same hint.
type Hint struct {
	Steps []Step // The last places Digit in Cell.
	Cell  sudoku.Cell
	Digit sudoku.Digit
}

// NextHint returns the easiest way to a digit of g: a single if there is one,
// and otherwise just the eliminations that a digit depends on.
// It fails with [ErrFilled], with [ErrStuck], or as [Explain] does.
func NextHint(ctx context.Context, g sudoku.Grid) (Hint, error) {
	return hint(ctx, g, everywhere)
}

// HintAt returns the shortest way that it can find to the digit of c, which may
// fill other cells first. It fails as [NextHint] does, or if c is off the grid.
func HintAt(ctx context.Context, g sudoku.Grid, c sudoku.Cell) (Hint, error) {
	return hint(ctx, g, only(c))
}

func hint(ctx context.Context, g sudoku.Grid, goal cellSet) (Hint, error) {
	b, err := newBoard(ctx, g)
	if err != nil {
		return Hint{}, err
	}
	if !b.open.meets(goal) {
		return Hint{}, ErrFilled
	}
	var steps []Step
	for {
		s, found := b.next(Beyond)
		if !found {
			return Hint{}, ErrStuck
		}
		steps = append(steps, b.withBlockers(s))
		b.apply(s)
		if len(s.Place) > 0 && goal.has(s.Place[0].Cell) {
			return Hint{steps, s.Place[0].Cell, s.Place[0].Digit}, nil
		}
	}
}
