package logic

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Next returns the step that a person would find easiest in p: any single before
// anything else, and a [Search] step where the techniques run out. The same
// position always gets the same step.
//
// It fails with [ErrNoSolution] if an entry is wrong or a true digit is ruled out,
// with [ErrFilled] if the grid is full, with [ErrStuck] if the grid has several
// solutions and no technique applies, or with the context's error.
func (p Position) Next(ctx context.Context) (Step, error) {
	b, err := p.board(ctx)
	if err != nil {
		return Step{}, err
	}
	if b.open.empty() {
		return Step{}, ErrFilled
	}
	return b.teach(true)
}

// NextAt returns the first step of a short way to the digit of c. It may concern
// other cells, but like any step it holds in p as it stands. If no way is found,
// it is a [Search] step for c. It fails as [Position.Next] does, with [ErrFilled]
// if c is filled, or if c is off the grid.
func (p Position) NextAt(ctx context.Context, c sudoku.Cell) (Step, error) {
	if c >= sudoku.NumCells {
		return Step{}, fmt.Errorf("cell %d is off the grid", uint8(c))
	}
	b, err := p.board(ctx)
	switch {
	case err != nil:
		return Step{}, err
	case !b.open.has(c):
		return Step{}, ErrFilled
	case !b.sized(0, 0).empty():
		return Step{}, ErrNoSolution
	}
	way := b.wayTo(only(c))
	if way == nil {
		return b.search(only(c))
	}
	first := way[0]
	if first.Technique.IsSingle() {
		return first, nil
	}
	// The way keeps only the eliminations that c needs. Find the whole step.
	needed := first.removals().and(b.places)
	whole, found := b.easiest(first.Rating, func(s Step) bool {
		return slices.Equal(s.Place, first.Place) && s.removals().and(needed) != (candidateSet{})
	})
	if !found || b.cancelled() {
		return b.teach(true)
	}
	return whole, nil
}

// teach returns the easiest step on b, which has an empty cell. Unless singlesFirst
// is set, a direct step that the scale rates below the naked single comes before it.
func (b *board) teach(singlesFirst bool) (Step, error) {
	if !b.sized(0, 0).empty() { // With several solutions, this is the first sign that all were ruled out.
		return Step{}, ErrNoSolution
	}
	s, found := b.easiestUpTo(Beyond, singlesFirst)
	switch {
	case b.cancelled():
		return Step{}, b.ctx.Err()
	case !found:
		return b.search(b.open)
	}
	return b.withBlockers(s), nil
}

func (b *board) easiestUpTo(limit Rating, singlesFirst bool) (Step, bool) {
	if singlesFirst {
		if singles := b.singles(); singles != nil {
			return slices.MinFunc(singles, func(s, t Step) int { return cmp.Compare(b.effort(&s), b.effort(&t)) }), true
		}
	}
	return b.easiest(limit, nil)
}
