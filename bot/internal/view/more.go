package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// offeredFormers is how many replaced games fit in a row, beside a cleared board.
const offeredFormers = 4

// More offers, as buttons, the rest of what the commands do. Formers are the games that can be brought back.
func (p Painter) More(g *game.Game, formers []game.Game) discord.Message {
	restart := button(p.Say("button.restart"), "ending", g.ID, game.Ending{Verb: game.Restarted})
	if g.Mode.Solo() {
		return message(p.Say("more.private"), row(p.historyButton(g), restart), p.checkpointButtons(g), row(p.clearedButton(g)))
	}
	var levels []discord.Button
	for _, level := range g.Kind.Levels() {
		levels = append(levels, nextGame(p.level(level), g, level))
	}
	easier := min(len(levels), 3)
	described, back := p.formers(g, formers[:min(len(formers), offeredFormers)])
	return message(lines(p.Say("more.about"), described),
		row(
			p.historyButton(g),
			button(p.Say("button.check"), "check", g.ID, nil),
			button(p.Say("button.export"), "export", g.ID, nil),
			button(p.Say("button.solution"), "solution", g.ID, nil),
		),
		row(restart, nextGame(p.Say("button.new_game"), g, 0), button(p.Say("button.help"), "help", 0, HelpPage{})),
		row(levels[:easier]...), row(levels[easier:]...), // Five in a row would wrap on a phone.
		row(slices.Insert(back, 0, p.clearedButton(g))...),
	)
}

// clearedButton goes back to the board that starting over last cleared, if there is one.
func (p Painter) clearedButton(g *game.Game) discord.Button {
	return when(g.Cleared != 0 && !g.Over(), actButton(p.Say("button.rewind"), g, game.GoBack{To: max(0, g.Cleared-1)}))
}

// formers describes the games that can take g's place, and returns a button for each. Several are numbered.
func (p Painter) formers(g *game.Game, formers []game.Game) (text string, buttons []discord.Button) {
	for i := range formers {
		f := &formers[i]
		label, number := p.Say("button.restore", "Count", itoa(f.Left())), ""
		if len(formers) > 1 {
			label, number = p.Say("button.restore_numbered", "Number", itoa(i+1), "Count", itoa(f.Left())), "**"+itoa(i+1)+".** "
		}
		var last string
		if n := len(f.Log); n > 0 {
			last = p.player(f.User(f.Log[n-1].Seat))
		}
		text = lines(text, number+facts(p.title(f), p.Say("board.left", "Count", itoa(f.Left())), last, relative(f.LastMove)))
		buttons = append(buttons, button(label, "ending", g.ID, game.Ending{Verb: game.Replaced, Order: game.Order{Former: f.ID}}))
	}
	return when(text != "", lines(p.Say("more.formers"), text)), buttons
}

// Export gives g's puzzle, and all the work on it, as text.
func (p Painter) Export(g *game.Game) discord.Message {
	// Inline code wraps on a phone and is copied by a tap; a fence would do neither.
	code := func(s string) string { return "`" + s + "`" }
	saved, givens := g.Saved(), code(g.Givens.String())
	var file *discord.File
	text := p.Say("export_marks", "Givens", givens, "Saved", code(saved.String()))
	if saved == (sudoku.SavedGame{Givens: g.Givens, Entries: g.Entries()}) {
		text = p.Say("export", "Givens", givens, "Progress", code(g.Board().String()))
	} else if g.Design != (game.Design{}) || g.BySetter {
		text, file = p.exportDesign(g.Design, saved)
	}
	lockedOut := g.Player(g.Seat(p.User.ID)).LockedOut != 0
	return discord.Message{Content: lines(text, when(lockedOut, small(p.Say("take_back.export")))), File: file}
}

// exportDesign exports a puzzle that has rules or a credit: as a link and as a line with all
// the work, each if it fits the message. Unless both fit, they are attached, where that is allowed.
func (p Painter) exportDesign(d game.Design, saved sudoku.SavedGame) (text string, file *discord.File) {
	const room = maxMessage - 300 // The rest is for the footnotes.
	fresh := sudoku.SavedGame{Rules: d.Rules, Givens: saved.Givens, Title: d.Title, Setter: d.Setter, Ruleset: d.Ruleset, Solution: saved.Solution}
	text = p.credit(d)
	link, work := p.Say("rules.export_link", "Link", "<"+fresh.Link()+">"), p.Say("rules.export_work", "Saved", "`"+saved.String()+"`")
	switch {
	case p.Files && width(text+link+work) > room:
		work, file = p.Say("rules.export_file"), &discord.File{Name: "sudoku.txt", Data: []byte(fresh.Link() + "\n" + saved.String() + "\n")}
	case width(text+work) > room:
		work = p.Say("rules.export_too_long", "Progress", "`"+d.Rules.Format(saved.Progress())+"`")
	}
	return lines(text, when(width(text+link+work) <= room, link), work), file
}
