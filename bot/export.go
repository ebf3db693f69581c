package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

func (b *bot) export(ctx context.Context, r *request) (reply, error) {
	g, err := b.play.Game(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	// A seat is how help with this copy, taken elsewhere, finds its way back to the game.
	// Failing to take one must not keep a player from their puzzle.
	if newcomer := g.User(g.Seat(r.who.User)).ID == ""; newcomer && !g.Over() {
		if _, err := b.play.Act(ctx, r.who, g.ID, game.Sit{}); err != nil {
			b.log.Warn("could not seat a player", "err", err)
		}
	}
	// Inline code wraps on a phone and is copied by a tap; a fence would do neither.
	return r.next(message(r.Say("export", "Givens", "`"+g.Givens.String()+"`", "Progress", "`"+g.Board().String()+"`"))), nil
}
