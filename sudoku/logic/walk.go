package logic

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Turn is a step with the position that it starts from.
type Turn struct {
	Position Position
	Step     Step
}

// A Walk is a series of turns, each of which starts where the last one ends.
type Walk []Turn

// Walk returns the turns that fill p, with a [Search] step wherever the techniques
// run out. The same position always gets the same walk. If the grid has several
// solutions, the walk ends where the techniques do.
//
// Its steps are those of [Position.Next], except that until a candidate is ruled
// out, the singles and direct steps come in the order of the rating scale, which
// suits a reader without pencil marks.
//
// It fails with [ErrNoSolution] or with the context's error.
func (p Position) Walk(ctx context.Context) (Walk, error) {
	b, err := p.board(ctx)
	if err != nil {
		return nil, err
	}
	var w Walk
	marked := p.ruledOut() != (candidateSet{})
	for !b.open.empty() {
		s, err := b.teach(marked)
		if errors.Is(err, ErrStuck) {
			break
		}
		if err != nil {
			return nil, err
		}
		w = append(w, Turn{p, s})
		p = p.Apply(s)
		b.apply(s)
		marked = marked || len(s.Eliminate) > 0
	}
	return w, nil
}

// Uses reports whether the walk from the start of the puzzle g takes a step of t,
// and fills the grid with no step rated above limit and no search. It spends no
// time on harder techniques, and fails as [Position.Walk] does.
func Uses(ctx context.Context, g sudoku.Grid, t Technique, limit Rating) (bool, error) {
	b, err := new(NewPosition(g)).board(ctx)
	if err != nil {
		return false, err
	}
	used, marked := false, false
	for !b.open.empty() {
		s, found := b.easiestUpTo(limit, marked)
		if b.cancelled() || !found {
			return false, ctx.Err()
		}
		b.apply(s)
		used, marked = used || s.Technique == t, marked || len(s.Eliminate) > 0
	}
	return used, nil
}

// Solved reports whether the last turn of w fills the grid.
func (w Walk) Solved() bool {
	if len(w) == 0 {
		return false
	}
	last := w[len(w)-1]
	return last.Position.Apply(last.Step).Grid.Filled() == len(last.Position.Rules.Cells())
}

// Hardest returns the index of the first turn with the highest rating, or 0 if w
// is empty. [Search] steps teach nothing, and are passed over.
func (w Walk) Hardest() (index int) {
	var highest Rating
	for i, turn := range w {
		if turn.Step.Technique != Search && turn.Step.Rating > highest {
			index, highest = i, turn.Step.Rating
		}
	}
	return index
}

// Fold cuts w into parts, each of which is a whole run of singles or one other turn.
func (w Walk) Fold() (parts []Walk) {
	for len(w) > 0 {
		n := 1
		for n < len(w) && w[0].Step.Technique.IsSingle() && w[n].Step.Technique.IsSingle() {
			n++
		}
		parts, w = append(parts, w[:n:n]), w[n:]
	}
	return parts
}
