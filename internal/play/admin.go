package play

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Configure changes the settings of who's server, and returns them.
// To refuse, change returns an error and leaves them as they are.
func (s *Service) Configure(ctx context.Context, who Who, change func(*game.Settings) error) (game.Settings, error) {
	if err := s.store.Once(ctx, who.Interaction); err != nil {
		return who.Settings, err
	}
	var refusal error
	set, err := s.store.UpdateSettings(ctx, who.Server, func(set *game.Settings) { refusal = change(set) })
	return set, cmp.Or(err, refusal)
}

// SetBlocked blocks a player in who's server, or lifts the block.
func (s *Service) SetBlocked(ctx context.Context, who Who, player string, blocked bool) error {
	if err := s.store.Once(ctx, who.Interaction); err != nil {
		return err
	}
	return s.store.SetBlocked(ctx, who.Server, player, blocked)
}

// Blocked returns the players blocked in who's server, with "" for each that has been forgotten.
func (s *Service) Blocked(ctx context.Context, who Who) ([]string, error) {
	return s.store.Blocked(ctx, who.Server)
}

// Strike deletes a player's results in who's server.
func (s *Service) Strike(ctx context.Context, who Who, player string) error {
	if err := s.store.Once(ctx, who.Interaction); err != nil {
		return err
	}
	return s.store.Strike(ctx, who.Server, player)
}
