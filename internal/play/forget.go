package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Forget takes a player out of their races, and removes their ID from everything stored.
func (s *Service) Forget(ctx context.Context, who Who) error {
	if err := s.store.Once(ctx, who.Request); err != nil {
		return err
	}
	// Once they are forgotten, a strike can no longer find their games.
	if err := s.strikeWhereBlocked(ctx, who.User.ID); err != nil {
		return err
	}
	games, err := s.store.Unfinished(ctx, who.User.ID)
	if err != nil {
		return err
	}
	for _, g := range games {
		if g.Mode != game.Lobby {
			continue
		}
		if err := s.applyIfPresent(ctx, who, &g, game.Leave{}); err != nil {
			return err
		}
	}
	defer s.noteRevocation()
	return s.erase(ctx, who)
}
