package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// An Ending is one of the ways to end the channel's game, with the consent gathered so far.
type Ending struct {
	Kind      EndingKind
	Confirmed bool         // The player has confirmed it in private.
	Request   game.Request // If not zero, the request that the player is answering.
	Order     Order        // For StartNew.
	Former    game.ID      // For Restore.
}

// An EndingKind is a way to end a game. Buttons hold these numbers, so they never change.
type EndingKind uint8

// The ways to end a game.
const (
	StartNew EndingKind = iota
	Restart
	Reveal
	Restore // Bring back a replaced game.
	Rewind  // Bring back a cleared board.
)

// End ends the game with an ID or, for zero, the channel's. It returns the game
// that the channel then has, with a [game.Refusal] if more consent is needed.
func (s *Service) End(ctx context.Context, who Who, id game.ID, e Ending) (game.Game, error) {
	consent := game.Consent{Confirmed: e.Confirmed, Answers: e.Request}
	switch e.Kind {
	case StartNew:
		return s.start(ctx, who, id, e.Order, consent)
	case Restore:
		return s.restore(ctx, who, id, e.Former, consent)
	case Restart:
		return s.Act(ctx, who, id, game.Restart(consent))
	case Rewind:
		return s.Act(ctx, who, id, game.Rewind(consent))
	default:
		return s.Act(ctx, who, id, game.Reveal(consent))
	}
}
