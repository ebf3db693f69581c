package play

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// chargeHelp records help with a pasted puzzle in those of the caller's games that have
// the same solution, so that pasting a game's own puzzle is no way round the rules on help.
// It reports whether there were any.
func (s *Service) chargeHelp(ctx context.Context, caller Caller, solution sudoku.Grid, a game.Action) (bool, error) {
	games, err := s.gamesWithSolution(ctx, caller, solution)
	if err != nil || len(games) == 0 {
		return false, err
	}
	if err := s.store.Once(ctx, caller.Request); err != nil {
		return false, err
	}
	return true, s.applyToAll(ctx, caller, games, a)
}

// chargeOriginals carries help taken in a pasted game over to the games that it copies.
func (s *Service) chargeOriginals(ctx context.Context, caller Caller, pasted *game.Game, a game.Action) error {
	switch a.(type) {
	case game.TakeHint, game.GiveAway, game.Check, game.SeeSolution:
	default:
		if pasted.Status != game.Revealed {
			return nil
		}
		a = game.SeeSolution{}
	}
	games, err := s.gamesWithSolution(ctx, caller, pasted.Solution)
	if err != nil {
		return err
	}
	return s.applyToAll(ctx, caller, slices.DeleteFunc(games, func(g game.Game) bool {
		return g.ID == pasted.ID || g.Pasted && !g.Mode.Competitive()
	}), a)
}

// gamesWithSolution returns the games in play that have a solution, among the caller's own and those in their sight.
func (s *Service) gamesWithSolution(ctx context.Context, caller Caller, solution sudoku.Grid) ([]game.Game, error) {
	games, err := s.store.Unfinished(ctx, caller.User.ID)
	if err != nil {
		return nil, err
	}
	inSight, err := s.gamesInSight(ctx, caller)
	if err != nil {
		return nil, err
	}
	for i := range inSight {
		if g := &inSight[i]; int(g.Seat(caller.User.ID)) > len(g.Users) { // The others are among their own.
			games = append(games, *g)
		}
	}
	return slices.DeleteFunc(games, func(g game.Game) bool { return g.Solution != solution || !g.Mode.HasBoard() || g.Over() }), nil
}

// gamesInSight returns the shared games of the caller's server or, outside one, that of their channel.
func (s *Service) gamesInSight(ctx context.Context, caller Caller) ([]game.Game, error) {
	if caller.Server != "" {
		return s.store.InChannels(ctx, caller.Server)
	}
	here, err := s.Game(ctx, caller, 0)
	if errors.Is(err, ErrNoGame) {
		return nil, nil
	}
	return []game.Game{here}, err
}

func (s *Service) applyToAll(ctx context.Context, caller Caller, games []game.Game, a game.Action) error {
	for i := range games {
		if err := s.applyIfPresent(ctx, caller, &games[i], a); err != nil {
			return err
		}
	}
	return nil
}
