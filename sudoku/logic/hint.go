package logic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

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
// and otherwise just the eliminations that a digit depends on. Every digit of g
// counts as a given.
// It fails with [ErrFilled], with [ErrStuck], or as [Explain] does.
func NextHint(ctx context.Context, g sudoku.Grid) (Hint, error) {
	return hint(ctx, g, everywhere)
}

// HintAt returns the shortest way that it can find to the digit of c, which may
// fill other cells first. It fails as [NextHint] does, or if c is off the grid.
func HintAt(ctx context.Context, g sudoku.Grid, c sudoku.Cell) (Hint, error) {
	if c >= sudoku.NumCells {
		return Hint{}, fmt.Errorf("cell %d is off the grid", uint8(c))
	}
	return hint(ctx, g, only(c))
}

// Ratings that divide the ladder for hints.
const (
	lastDirect Rating = 25 // Every step up to here places a digit.
	lastPlain  Rating = 30 // Intersections and naked pairs, which make a fair short cut at any level.
	lastExpert Rating = 49
)

func hint(ctx context.Context, g sudoku.Grid, goal cellSet) (Hint, error) {
	b, err := newBoard(ctx, g)
	if err != nil {
		return Hint{}, err
	}
	if !b.open.meets(goal) {
		return Hint{}, ErrFilled
	}
	way := b.wayTo(goal)
	if b.cancelled() {
		return Hint{}, ctx.Err()
	}
	if way == nil {
		return Hint{}, ErrStuck
	}
	result := way[len(way)-1].Place[0]
	return Hint{Steps: way, Cell: result.Cell, Digit: result.Digit}, nil
}

// wayTo returns a short series of steps that fills a cell of goal, or nil if it finds none.
func (b *board) wayTo(goal cellSet) []Step {
	// The first pass takes the easiest step at each turn, which shows how hard the
	// way must be. The second looks for a shorter way that is no harder.
	r := route{start: b, goal: goal}
	r.search(func(b *board) []Step {
		if steps := b.singles(); steps != nil {
			return steps
		}
		var s Step
		var found bool
		if b.teaching {
			s, found = b.easiest(Beyond, nil)
		} else {
			s, found = b.next(Beyond)
		}
		if !found {
			return nil
		}
		return []Step{s}
	})
	if len(r.best) > 1 {
		hardest := slices.MaxFunc(r.best, func(s, t Step) int { return cmp.Compare(s.Rating, t.Rating) }).Rating
		if b.teaching && hardest > lastExpert {
			return r.best // The syllabus has too many master steps to weigh them all in good time.
		}
		r.search(func(b *board) []Step {
			if steps := b.every(lastPlain); hardest <= lastPlain || len(steps) > 0 && len(steps[0].Place) > 0 {
				return steps
			}
			return b.every(hardest)
		})
	}
	return r.best
}
