package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
)

func (b *bot) solution(ctx context.Context, r *request) (reply, error) {
	g, err := b.inPlay(ctx, r)
	if err != nil {
		return reply{}, err
	}
	return r.next(message(r.Say("solution.choose"), row(
		button(r.Say("button.only_me"), "peek", g.ID, nil),
		styled(discord.Danger, button(r.Say("button.reveal"), "end", g.ID, &ending{kind: reveal})),
		button(r.Say("button.cancel"), "cancel", 0, nil),
	))), nil
}

// peek shows the solution to the player alone.
func (b *bot) peek(ctx context.Context, r *request) (reply, error) {
	g, err := b.play.Act(ctx, r.who, r.game, game.SeeSolution{})
	if err != nil {
		return reply{}, err
	}
	v := render.View{Givens: g.Givens, Entries: without(g.Solution, g.Givens)}
	return r.next(r.painter().in(&g).paint(r.Say("solution.shown"), v, "")), nil
}
