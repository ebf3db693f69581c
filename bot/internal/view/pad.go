package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Pad draws a board with its keypad: a 3 by 3 block laid out like the grid, and
// two rows of tools. Once the game is over, it says how that came about instead.
func (p Painter) Pad(g *game.Game, state Pad, notice string) discord.Message {
	p, state.Seen = p.in(g), g.Revision
	if g.Over() || g.Late(p.Now) {
		return p.endedPad(g)
	}
	if notice != "" {
		notice = "⚠️ " + notice
	}
	k := keypad{p, g, state}
	return k.draw(lines(notice, k.prompt()), append(k.block(), k.tools()...)...)
}

// PadQuestion is [Painter.ConfirmEntry] on a pad.
func (p Painter) PadQuestion(g *game.Game, user game.User, state Pad, moves []game.Move, theirs error) discord.Message {
	question, yes := p.overwriteQuestion(g, user, moves, theirs)
	state.Seen = g.Revision
	return keypad{p.in(g), g, state}.draw(question, row(
		styled(discord.Danger, button(yes, "pad-put", g.ID, &PadEntry{state, moves, true})),
		button(p.Say("button.cancel"), "pad", g.ID, &state),
	))
}

// PadForm is the form in which a pad takes several moves, or pencil marks, at once.
func (p Painter) PadForm(id game.ID, state Pad) discord.Form {
	field := discord.Field{ID: "moves", Label: p.Say("form.moves"), Placeholder: "C5 7, D1 3", Long: true, Required: true, MaxLength: 1000}
	if state.Pencil {
		field.Label, field.Placeholder = p.Say("form.notes"), "C5 127, D1 39"
	}
	return discord.Form{CustomID: customID("pad-typed", id, &state), Title: p.Say("form.title"), Fields: []discord.Field{field}}
}

// endedPad is what is left of a pad once its game is over.
func (p Painter) endedPad(g *game.Game) discord.Message {
	verdict := p.Say("refusal.too_late")
	switch {
	case g.Status == game.Solved && g.Mode == game.Race:
		verdict = p.Say("race.finished", "Time", clock(g.Played))
	case g.Status == game.Solved:
		verdict = p.Say("pad.solved")
	case g.Over():
		verdict = p.Say("refusal.ended")
	}
	var rows []discord.Row
	if g.Mode == game.Shared { // The recap has the same button, but may be far above.
		rows = append(rows, row(styled(discord.Primary, nextGame(p.Say("button.next_game"), g, 0))))
	}
	return p.paint(lines(p.title(g), verdict), render.View{Givens: g.Givens, Entries: g.Entries()}, "", rows...)
}

// A keypad draws one pad. Its lines are few and short, so that a phone shows the board and the buttons at once.
type keypad struct {
	Painter
	g *game.Game
	Pad
}

// draw returns the pad's board, with words and buttons below it.
func (k keypad) draw(words string, rows ...discord.Row) discord.Message {
	v := viewOf(k.g)
	v.Highlight, v.MarkEntries = k.highlight, true
	var notes string
	if k.box != 0 {
		cells := k.boxCells()
		if v.Selected = cells[:]; k.spot != 0 {
			v.Selected = []sudoku.Cell{k.cell()}
		}
		if k.Pencil || slices.ContainsFunc(cells[:], func(c sudoku.Cell) bool { return v.Notes[c] != 0 }) {
			notes = k.notes(v, k.box-1)
		}
	}
	return k.paint(k.status(), v, lines(notes, k.legend(), words), rows...)
}

// status heads the pad. Only a game against the clock needs its times.
func (k keypad) status() string {
	status := facts(k.title(k.g), k.Say("board.left", "Count", itoa(k.g.Left())))
	if k.g.Deadline.IsZero() {
		return status
	}
	return lines(status, small(facts(k.Say("board.began", "Time", relative(k.g.Began)), k.Say("pad.closes", "Time", local(k.g.Deadline)))))
}

func (k keypad) legend() string {
	switch {
	case k.pictures():
		return ""
	case k.highlight != 0:
		return small(k.Say("legend.highlight", "Digit", k.highlight.String()))
	}
	return small(k.Say("legend.plain"))
}

// prompt says what the block's buttons do.
func (k keypad) prompt() string {
	switch {
	case k.finding:
		return k.Say("prompt.highlight")
	case k.box == 0:
		return k.Say("pad.box")
	case k.spot == 0:
		return k.Say("pad.cell", "Box", explain.House(k.Language, sudoku.Box.House(k.box-1)))
	case !k.Pencil:
		return k.Say("pad.digit", "Cell", k.cell().String())
	}
	c := k.cell()
	q, prompt := k.g.Squares[c], k.Say("prompt.marks", "Cell", c.String())
	if q.Digit != 0 {
		return k.Say("refusal.filled", "Cell", c.String(), "Digit", q.Digit.String())
	}
	if hidden := q.Marks() &^ k.g.Notes()[c]; hidden != 0 {
		return lines(small(k.Say("prompt.hidden", "Digits", list(k.Language, names(slices.Collect(hidden.All()))))), prompt)
	}
	return prompt
}
