package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// more offers, as buttons, the rest of what the commands do.
func (b *bot) more(ctx context.Context, r *request) (reply, error) {
	g, err := b.play.Game(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	formers, err := b.play.Restorable(ctx, r.who)
	if err != nil {
		return reply{}, err
	}
	var levels, back []discord.Button
	for _, level := range logic.Levels() {
		levels = append(levels, nextGame(levelName(r.Language, level), &g, level))
	}
	if g.CanRewind(b.now()) {
		back = append(back, button(r.Say("button.rewind"), "end", g.ID, &ending{kind: rewind}))
	}
	for _, f := range formers[:min(len(formers), 4)] {
		back = append(back, button(r.Say("button.restore", "Count", itoa(f.Left())), "end", g.ID, &ending{kind: restore, former: f.ID}))
	}
	return private(message(r.Say("more.about"),
		row(
			button(r.Say("button.check"), "check", g.ID, nil),
			button(r.Say("button.export"), "export", g.ID, nil),
			button(r.Say("button.solution"), "solution", g.ID, nil),
		),
		row(
			button(r.Say("button.restart"), "end", g.ID, &ending{kind: restart}),
			nextGame(r.Say("button.new_game"), &g, 0),
			button(r.Say("button.help"), "help", 0, &helpPage{}),
		),
		row(levels[:3]...), row(levels[3:]...), // Five in a row would wrap on a phone.
		row(back...),
	)), nil
}

// inPlay returns the request's game, unless it has ended.
func (b *bot) inPlay(ctx context.Context, r *request) (game.Game, error) {
	g, err := b.play.Game(ctx, r.who, r.game)
	if err == nil && g.Over() {
		err = game.Refusal{Reason: game.Ended}
	}
	return g, err
}
