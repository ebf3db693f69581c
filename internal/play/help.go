package play

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// chargeHelp records help with a pasted puzzle in those of who's games that have
// the same solution, so that pasting a game's own puzzle is no way round the rules on help.
// It reports whether there were any.
func (s *Service) chargeHelp(ctx context.Context, who Who, solution sudoku.Grid, a game.Action) (bool, error) {
	games, err := s.gamesWithSolution(ctx, who, solution)
	if err != nil || len(games) == 0 {
		return false, err
	}
	if err := s.store.Once(ctx, who.Request); err != nil {
		return false, err
	}
	return true, s.applyToAll(ctx, who, games, a)
}

// chargeOriginals carries help taken in a pasted game over to the games that it copies.
func (s *Service) chargeOriginals(ctx context.Context, who Who, pasted *game.Game, a game.Action) error {
	switch a.(type) {
	case game.TakeHint, game.GiveAway, game.Check, game.SeeSolution:
	default:
		if pasted.Status != game.Revealed {
			return nil
		}
		a = game.SeeSolution{}
	}
	games, err := s.gamesWithSolution(ctx, who, pasted.Solution)
	if err != nil {
		return err
	}
	return s.applyToAll(ctx, who, slices.DeleteFunc(games, func(g game.Game) bool {
		return g.ID == pasted.ID || g.Pasted && !g.Mode.Competitive()
	}), a)
}

// gamesWithSolution returns the games in play that have a solution, among who's own and those in their sight.
func (s *Service) gamesWithSolution(ctx context.Context, who Who, solution sudoku.Grid) ([]game.Game, error) {
	games, err := s.store.Unfinished(ctx, who.User.ID)
	if err != nil {
		return nil, err
	}
	inSight, err := s.gamesInSight(ctx, who)
	if err != nil {
		return nil, err
	}
	for i := range inSight {
		if g := &inSight[i]; int(g.Seat(who.User.ID)) > len(g.Users) { // The others are among their own.
			games = append(games, *g)
		}
	}
	return slices.DeleteFunc(games, func(g game.Game) bool { return g.Solution != solution || !g.Mode.HasBoard() || g.Over() }), nil
}

// gamesInSight returns the shared games of who's server or, outside one, that of their channel.
func (s *Service) gamesInSight(ctx context.Context, who Who) ([]game.Game, error) {
	if who.Server != "" {
		return s.store.InChannels(ctx, who.Server)
	}
	here, err := s.Game(ctx, who, 0)
	if errors.Is(err, ErrNoGame) {
		return nil, nil
	}
	return []game.Game{here}, err
}

func (s *Service) applyToAll(ctx context.Context, who Who, games []game.Game, a game.Action) error {
	for i := range games {
		if err := s.applyIfPresent(ctx, who, &games[i], a); err != nil {
			return err
		}
	}
	return nil
}
