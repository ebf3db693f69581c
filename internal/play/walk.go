package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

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
	p, err := s.keptPosition(ctx, paste)
	if err != nil {
		return w, err
	}
	solution, err := s.Solution(ctx, p.Givens)
	if err != nil {
		return w, err
	}
	w.Mistakes = mistakesIn(p, solution)
	for _, c := range w.Wrong {
		p.Grid[c], p.RuledOut[c] = 0, 0
	}
	for _, c := range w.WronglyRuledOut {
		p.RuledOut[c] = 0
	}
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
