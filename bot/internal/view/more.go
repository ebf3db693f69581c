package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// More offers, as buttons, the rest of what the commands do. Formers are the games that can be brought back.
func (p Painter) More(g *game.Game, formers []game.Game) discord.Message {
	var levels, back []discord.Button
	for _, level := range logic.Levels() {
		levels = append(levels, nextGame(levelName(p.Language, level), g, level))
	}
	if g.Cleared != 0 && !g.Over() {
		back = append(back, button(p.Say("button.rewind"), "end", g.ID, &Ending{Kind: play.Rewind}))
	}
	for _, f := range formers[:min(len(formers), 4)] {
		back = append(back, button(p.Say("button.restore", "Count", itoa(f.Left())), "end", g.ID, &Ending{Kind: play.Restore, Former: f.ID}))
	}
	return message(p.Say("more.about"),
		row(
			button(p.Say("button.check"), "check", g.ID, nil),
			button(p.Say("button.export"), "export", g.ID, nil),
			button(p.Say("button.solution"), "solution", g.ID, nil),
		),
		row(
			button(p.Say("button.restart"), "end", g.ID, &Ending{Kind: play.Restart}),
			nextGame(p.Say("button.new_game"), g, 0),
			button(p.Say("button.help"), "help", 0, &HelpPage{}),
		),
		row(levels[:3]...), row(levels[3:]...), // Five in a row would wrap on a phone.
		row(back...),
	)
}

// Export gives g's puzzle and progress as text.
func (p Painter) Export(g *game.Game) discord.Message {
	// Inline code wraps on a phone and is copied by a tap; a fence would do neither.
	return message(p.Say("export", "Givens", "`"+g.Givens.String()+"`", "Progress", "`"+g.Board().String()+"`"))
}
