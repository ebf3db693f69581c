package logic

import (
	"context"

	"github.com/sudokubot/sudokubot/sudoku"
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
	rating, hardest, err := climb(ctx, g, Beyond, func(b *board, s Step) { steps = append(steps, b.withBlockers(s)) })
	if err != nil {
		return Walkthrough{}, err
	}
	return Walkthrough{Steps: steps, Rating: rating, Technique: hardest, Solved: rating != Beyond}, nil
}

// Rate returns the Rating and Technique that [Explain] would, and fails as it does.
func Rate(ctx context.Context, g sudoku.Grid) (Rating, Technique, error) {
	return RateUpTo(ctx, g, Beyond)
}

// RateUpTo is [Rate], except that it returns [Beyond] for any puzzle rated above
// limit, and spends no time on the harder techniques.
func RateUpTo(ctx context.Context, g sudoku.Grid, limit Rating) (Rating, Technique, error) {
	return climb(ctx, g, limit, func(*board, Step) {})
}

// climb takes steps rated up to limit, and shows each to see before applying it.
func climb(ctx context.Context, g sudoku.Grid, limit Rating, see func(*board, Step)) (rating Rating, hardest Technique, err error) {
	b, err := newBoard(ctx, g)
	if err != nil {
		return 0, "", err
	}
	for !b.open.empty() {
		s, found := b.next(limit)
		if b.cancelled() {
			return 0, "", ctx.Err()
		}
		if !found || s.Rating > limit {
			return Beyond, "", nil
		}
		if s.Rating > rating {
			rating, hardest = s.Rating, s.Technique
		}
		see(b, s)
		b.apply(s)
	}
	return rating, hardest, nil
}
