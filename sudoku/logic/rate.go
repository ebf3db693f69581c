package logic

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/pause"
)

// A Walkthrough is the way through a puzzle, easiest step first at every turn.
type Walkthrough struct {
	Steps     []Step
	Rating    Rating    // That of the hardest step; [Beyond] if not Solved, and 0 for a full grid.
	Technique Technique // That of the hardest step; empty if not Solved, and for a full grid.
	Solved    bool      // Whether Steps fill the grid. They never do if it has several solutions.
}

// Explain returns the steps that solve g, or as many as it can find.
// It fails with [ErrNoSolution], with the context's error, or if g holds a digit over 9.
func Explain(ctx context.Context, g sudoku.Grid) (Walkthrough, error) {
	var steps []Step
	rating, hardest, err := NewPosition(g).climb(ctx, Beyond, func(b *board, s Step) { steps = append(steps, b.withBlockers(s)) })
	if err != nil {
		return Walkthrough{}, err
	}
	return Walkthrough{Steps: steps, Rating: rating, Technique: hardest, Solved: rating != Beyond}, nil
}

// Rate returns the Rating and Technique that [Explain] would, and fails as it does.
func Rate(ctx context.Context, g sudoku.Grid) (Rating, Technique, error) {
	return NewPosition(g).Rate(ctx, Beyond)
}

// Rate is the function [Rate] for what is left of a puzzle with any rules. It returns [Beyond]
// for one rated above limit, and spends no time on the harder techniques. Only plain rules
// are on Sukaku Explainer's scale. A variant has the rating of the hardest step that
// its hints need, on a scale of this package's own with the same levels.
//
// A rating other than [Beyond] proves that there is exactly one solution. For a variant
// the solver is not asked, so one with no solution may get Beyond in place of [ErrNoSolution].
func (p Position) Rate(ctx context.Context, limit Rating) (Rating, Technique, error) {
	if p.Rules.IsPlain() {
		return p.climb(ctx, limit, nil)
	}
	b := newBoard(ctx, &p)
	hardest, err := b.advance(0, limit)
	switch {
	case err != nil:
		return 0, "", err
	case !b.open.empty():
		return Beyond, "", nil
	}
	if _, broken := p.Rules.Breach(b.grid); broken {
		return 0, "", ErrNoSolution
	}
	return hardest.Rating, hardest.Technique, nil
}

// Advance takes the steps of hints that are rated up to limit until there are none, and returns the
// position that they reach. It shows a setter where a solver would be stuck, sooner than a rating would.
// It is for a puzzle that is known to have a solution. It fails with [ErrNoSolution] or with the context's error.
func (p Position) Advance(ctx context.Context, limit Rating) (Position, error) {
	b := newBoard(ctx, &p)
	_, err := b.advance(limit, limit)
	p.Grid = b.grid
	for c := range b.open.all() {
		p.RuledOut[c] = p.Rules.Digits() &^ b.marks[c]
	}
	return p, err
}

// advance takes the syllabus's steps that are rated up to limit, and returns the hardest that it needed above free.
func (b *board) advance(free, limit Rating) (hardest Step, err error) {
	b.idle, hardest.Rating = make([]idleness, len(b.demandsUpTo(limit))), free
	for b.placeSingles(free); !b.open.empty(); b.placeSingles(hardest.Rating) {
		if !b.sized(0, 0).empty() {
			return hardest, ErrNoSolution
		}
		// Their order does not matter, so all the steps that cannot raise the rating are taken together, the cheap ones first.
		if cheap := min(hardest.Rating, byMarks); !b.takeEvery(cheap) && (cheap == hardest.Rating || !b.takeEvery(hardest.Rating)) {
			if hardest.Rating >= limit {
				break
			}
			s, found := b.easiest(limit, nil)
			if !found {
				break
			}
			hardest = s
			b.apply(s)
		}
		if b.cancelled() {
			break
		}
	}
	return hardest, b.ctx.Err()
}

// takeEvery takes the steps rated up to limit that [board.placeSingles] leaves, and reports whether there were any.
func (b *board) takeEvery(limit Rating) bool {
	var place, eliminate []Candidate
	b.each(limit, func(t Technique) bool { return t != HiddenSingle && t != NakedSingle }, func(s Step) {
		place, eliminate = append(place, s.Place...), append(eliminate, s.Eliminate...)
	})
	b.apply(Step{Place: place, Eliminate: eliminate})
	return len(place)+len(eliminate) > 0
}

// climb takes steps of the scale rated up to limit, and shows each to see, unless that is nil, before applying it.
func (p Position) climb(ctx context.Context, limit Rating, see func(*board, Step)) (rating Rating, hardest Technique, err error) {
	b, err := p.board(ctx)
	if err != nil {
		return 0, "", err
	}
	if see == nil && !b.unique { // No steps fill a grid that has several solutions.
		return Beyond, "", pause.Check(ctx)
	}
	for !b.open.empty() {
		s, found := b.nextOnScale(limit)
		if b.cancelled() {
			return 0, "", ctx.Err()
		}
		if !found || s.Rating > limit {
			return Beyond, "", nil
		}
		if s.Rating > rating {
			rating, hardest = s.Rating, s.Technique
		}
		if see != nil {
			see(b, s)
		}
		if b.apply(s); see == nil {
			b.placeSingles(min(rating, lineSingle)) // The scale would take these next.
		}
	}
	return rating, hardest, nil
}
