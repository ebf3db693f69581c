package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Check counts a check of a game's entries and claims, and returns the game, which knows the wrong ones.
func (s *Service) Check(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	return s.Act(ctx, who, id, game.Check{})
}

// CheckCell is [Service.Check] for one cell. Only a verdict on an entry, or on digits ruled out, counts as help.
func (s *Service) CheckCell(ctx context.Context, who Who, id game.ID, c sudoku.Cell) (game.Game, error) {
	g, err := s.InPlay(ctx, who, id)
	if err == nil {
		err = g.Admits(c, 0)
	}
	if q := g.Squares[c]; err != nil || q.Digit == 0 && q.RuledOut == 0 {
		return g, err
	}
	return s.Act(ctx, who, g.ID, game.Check{Cells: []sudoku.Cell{c}})
}

// CheckPasted checks the entries and claims of a puzzle that a player has brought.
// It counts as a check in those of who's games that it copies.
func (s *Service) CheckPasted(ctx context.Context, who Who, saved sudoku.SavedGame) (Mistakes, error) {
	p, err := s.Puzzle(ctx, saved)
	if err != nil {
		return Mistakes{}, err
	}
	_, err = s.chargeHelp(ctx, who, p.Solution, game.Check{})
	return mistakesIn(positionOf(saved), p.Solution), err
}
