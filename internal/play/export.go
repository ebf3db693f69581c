package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// Export returns a game for who to take elsewhere. It gives them a seat, which
// is how help with their copy finds its way back to the game.
func (s *Service) Export(ctx context.Context, who Who, id game.ID) (game.Game, error) {
	g, err := s.Game(ctx, who, id)
	if newcomer := int(g.Seat(who.User.ID)) > len(g.Users); err == nil && newcomer && !g.Over() {
		// A store that cannot be written must not keep a player from their puzzle.
		_, _ = s.Act(ctx, who, g.ID, game.Sit{})
	}
	return g, err
}
