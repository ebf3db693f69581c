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
	game.Puzzle       // With a flaw, its Solution is one of several.
	Flaw        *Flaw // Nil if the solution is the only one.
	// Count is the number of solutions or, if not Exact, a number that there are more than.
	Count   *big.Int
	Exact   bool
	Rating  logic.Rating    // Zero with a flaw, by a setter's solution, or if time ran out.
	Hardest logic.Technique // That of the step which sets the rating.
	// Charged says that this is the solution of a game that the player is in, which now counts as assisted.
	Charged bool
}

// Study solves, counts and rates the givens of a pasted puzzle for the caller.
func (s *Service) Study(ctx context.Context, caller Caller, paste game.Paste) (st Study, err error) {
	st.Count, st.Exact = big.NewInt(1), true
	_, st.Puzzle, err = s.unpack(ctx, paste)
	switch {
	case errors.As(err, &st.Flaw) && st.Flaw.Solutions == sudoku.ManySolutions && !st.Flaw.Unread:
		err = ifLate(s.searches.do(ctx, st.count), nil)
	case err == nil && !st.BySetter:
		st.Rating, st.Hardest, err = s.rate(ctx, &st.Puzzle)
		err = ifLate(err, nil)
	}
	if err == nil {
		st.Charged, err = s.chargeHelp(ctx, caller, &st.Puzzle, game.SeeSolution{})
	}
	return st, err
}

// count counts the solutions of a puzzle that has several.
func (st *Study) count(ctx context.Context) (err error) {
	st.Count, err = st.Rules.Count(ctx, st.Givens, nil)
	if st.Exact = err == nil; !st.Exact { // The count so far might be all that there are; two are known.
		if st.Count.Sub(st.Count, big.NewInt(1)).Sign() <= 0 {
			st.Count.SetInt64(1)
		}
	}
	return err
}

// rate returns the rating of a pasted puzzle and the technique that sets it, or zero values with an error.
func (s *Service) rate(ctx context.Context, p *game.Puzzle) (rating logic.Rating, hardest logic.Technique, err error) {
	err = s.searches.do(ctx, func(ctx context.Context) error {
		r, t, err := startOf(p).Rate(ctx, logic.Beyond)
		if err == nil {
			rating, hardest = r, t
		}
		return err
	})
	return rating, hardest, err
}

// A Walkthrough is every step from a pasted position to its solution.
type Walkthrough struct {
	Puzzle     game.Puzzle
	logic.Walk // Never empty.
	// Mistakes are those of the pasted position. The walk starts without them.
	game.Mistakes
	// Charged says that this solves a game that the player is in, which now counts as assisted.
	Charged bool
}

// Walkthrough explains a pasted puzzle for the caller, from where their work on it has got to.
// A puzzle that they have finished is explained from its start.
func (s *Service) Walkthrough(ctx context.Context, caller Caller, paste game.Paste) (w Walkthrough, err error) {
	saved, puzzle, err := s.unpack(ctx, paste)
	if err != nil {
		return w, err
	}
	saved.Rules, w.Puzzle, w.Mistakes = puzzle.Rules, puzzle, game.MistakesIn(saved, puzzle.Solution)
	p := withoutMistakes(saved, puzzle.Solution)
	if p.Grid == puzzle.Solution {
		p = startOf(&w.Puzzle)
	}
	err = s.searches.do(ctx, func(ctx context.Context) (err error) {
		w.Walk, err = walkTo(ctx, p, puzzle.Solution)
		return err
	})
	switch {
	case err != nil:
		return w, ifLate(err, ErrLongWalk)
	case len(w.Walk) == 0:
		return w, ErrComplete
	}
	w.Charged, err = s.chargeHelp(ctx, caller, &w.Puzzle, game.SeeSolution{})
	return w, err
}

// ErrLongWalk refuses a walkthrough that was not worked out in time.
const ErrLongWalk Denial = "long_walk"

// walkTo returns the turns from p to a solution. Where the rules that are known lead no further, it gives a cell.
func walkTo(ctx context.Context, p logic.Position, solution sudoku.Grid) (all logic.Walk, err error) {
	for p.Grid != solution {
		walk, err := p.Walk(ctx)
		if err != nil {
			return nil, err
		}
		for _, turn := range walk {
			p = p.Apply(turn.Step)
		}
		if all = append(all, walk...); p.Grid != solution {
			given := giveCell(p, AnyCell, solution)
			all, p = append(all, given), p.Apply(given.Step)
		}
	}
	return all, nil
}
