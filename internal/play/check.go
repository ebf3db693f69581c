package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Check counts a check of a game's entries and claims, and returns the game, which knows the wrong ones.
func (s *Service) Check(ctx context.Context, caller Caller, id game.ID) (game.Game, error) {
	return s.Act(ctx, caller, id, game.Check{})
}

// CheckCell is [Service.Check] for one cell. Only a verdict on an entry, or on digits ruled out, counts as help.
func (s *Service) CheckCell(ctx context.Context, caller Caller, id game.ID, c sudoku.Cell) (game.Game, error) {
	g, err := s.InPlay(ctx, caller, id)
	if err == nil {
		err = g.Admits(c, 0)
	}
	if q := g.Squares[c]; err != nil || q.Digit == 0 && q.RuledOut == 0 {
		return g, err
	}
	return s.Act(ctx, caller, g.ID, game.Check{Cells: []sudoku.Cell{c}})
}

// CheckPasted checks the entries and claims of a puzzle that a player has brought.
// Doubtful cells may be misread, so it leaves them out, and fails with a [*Flaw] if the solution rests on them.
// It counts as a check in those of the caller's games that it copies.
func (s *Service) CheckPasted(ctx context.Context, caller Caller, saved sudoku.SavedGame, doubtful []sudoku.Cell) (Mistakes, error) {
	for _, c := range doubtful {
		saved.Givens[c], saved.Entries[c] = 0, 0
	}
	p, err := s.Puzzle(ctx, saved)
	if err != nil {
		return Mistakes{}, err
	}
	_, err = s.chargeHelp(ctx, caller, &p, game.Check{})
	return mistakesIn(positionOf(saved), p.Solution), err
}
