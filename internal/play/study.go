package play

import (
	"context"
	"errors"
	"math/big"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Study is what can be said of a pasted grid within a search's deadline.
type Study struct {
	Givens   sudoku.Grid
	Solution sudoku.Grid
	Flaw     *Flaw // Nil if the solution is the only one.
	// Count is the number of solutions or, if not Exact, a number that there are more than.
	Count   *big.Int
	Exact   bool
	Rating  logic.Rating    // Zero with a flaw, or if time ran out.
	Hardest logic.Technique // That of the step which sets the rating.
	// Charged says that this is the solution of a game that the player is in, which now counts as assisted.
	Charged bool
}

// Study solves, counts and rates the givens of a pasted puzzle for who.
func (s *Service) Study(ctx context.Context, who Who, paste Paste) (Study, error) {
	saved, err := s.Kept(ctx, paste)
	if err != nil {
		return Study{}, err
	}
	st, err := s.study(ctx, saved.Givens)
	if err == nil {
		st.Charged, err = s.chargeHelp(ctx, who, st.Solution, game.SeeSolution{})
	}
	return st, err
}

func (s *Service) study(ctx context.Context, g sudoku.Grid) (st Study, err error) {
	st.Givens, st.Count, st.Exact = g, big.NewInt(1), true
	st.Solution, err = s.Solution(ctx, g)
	if err != nil && !errors.As(err, &st.Flaw) {
		return st, err
	}
	if st.Flaw != nil && st.Flaw.Solutions == sudoku.NoSolution {
		return st, st.Flaw
	}
	err = s.searches.do(ctx, func(ctx context.Context) (err error) {
		if st.Flaw == nil {
			rating, hardest, err := logic.Rate(ctx, g)
			if err == nil {
				st.Rating, st.Hardest = rating, hardest
			}
			return err
		}
		st.Count, err = sudoku.Count(ctx, g)
		if err != nil {
			// The count so far might be all that there are; two are known.
			st.Exact = false
			st.Count.Sub(st.Count, big.NewInt(1))
			if st.Count.Sign() <= 0 {
				st.Count.SetInt64(1)
			}
		}
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = nil
	}
	return st, err
}

// A Walkthrough is every step from a pasted position to its solution.
type Walkthrough struct {
	logic.Walk // Never empty.
	// Mistakes are those of the pasted position. The walk starts without them.
	Mistakes
	// Charged says that this solves a game that the player is in, which now counts as assisted.
	Charged bool
}

// Walkthrough explains a pasted puzzle for who, from where their work on it has got to.
// A puzzle that they have finished is explained from its start.
func (s *Service) Walkthrough(ctx context.Context, who Who, paste Paste) (w Walkthrough, err error) {
	saved, err := s.Kept(ctx, paste)
	if err != nil {
		return w, err
	}
	p := positionOf(saved)
	solution, err := s.Solution(ctx, p.Givens)
	if err != nil {
		return w, err
	}
	w.Mistakes = mistakesIn(p, solution)
	p = withoutMistakes(p, solution)
	if p.Grid.Filled() == int(sudoku.NumCells) {
		p = logic.NewPosition(p.Givens)
	}
	err = s.searches.do(ctx, func(ctx context.Context) (err error) {
		w.Walk, err = p.Walk(ctx)
		return err
	})
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return w, ErrBusy
	case err != nil:
		return w, err
	case len(w.Walk) == 0:
		return w, ErrComplete
	}
	w.Charged, err = s.chargeHelp(ctx, who, solution, game.SeeSolution{})
	return w, err
}
