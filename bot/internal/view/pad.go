package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// Pad draws a board with the player's keypad: a block laid out like the grid, and
// two rows of tools. Once the game is over, it says how that came about instead.
// The notice, which may be empty, says what the last tap did.
func (p Painter) Pad(g *game.Game, state Pad, notice string) discord.Message {
	k := p.keypad(g, state)
	if g.Over() || g.Late(p.Now) {
		return k.ended()
	}
	return k.draw(lines(notice, when(g.Left() == 0, k.Say("board.full")), k.prompt()), k.withTools(k.block())...)
}

// RefusedPad is [Painter.Pad] with the reason why its last tap was refused.
func (p Painter) RefusedPad(g *game.Game, state Pad, refusal error) discord.Message {
	words, _ := p.Refusal(refusal)
	return p.textOnly().Pad(g, state, "⚠️ "+words)
}

// textOnly is for a pad whose words must not be missed. Discord puts a picture between
// a message's words and its buttons, and a phone has no room for all three.
func (p Painter) textOnly() Painter {
	p.Files = false
	return p
}

// PadQuestion is [Painter.Confirm] for moves on a pad.
func (p Painter) PadQuestion(g *game.Game, state Pad, moves []game.Move, theirs error) discord.Message {
	k := p.textOnly().keypad(g, state)
	question, yes := p.overwriteQuestion(g, moves, theirs)
	return k.draw(question, row(
		styled(discord.Danger, k.act(yes, confirmed(g, moves))),
		button(p.Say("button.cancel"), "pad", g.ID, k.Pad),
	))
}

// PadForm is the form in which a pad takes several moves, or pencil marks, at once. It opens with draft in it.
func (p Painter) PadForm(id game.ID, state Pad, draft string) discord.Form {
	const maxLength = 1000
	field := discord.Field{
		ID: "moves", Label: p.Say("form.moves"), Placeholder: "B4 2, D1 3", Value: prefix(draft, maxLength),
		Long: true, Required: true, MaxLength: maxLength,
	}
	if state.Pencil {
		field.Label, field.Placeholder = p.Say("form.notes"), "B4 124, D1 +13, A2 -4"
	}
	return discord.Form{CustomID: customID("pad-typed", id, state), Title: p.Say("form.title"), Fields: []discord.Field{field}}
}

// A keypad draws one pad. Its lines are few and short, so that a phone shows the board and the buttons at once.
type keypad struct {
	Painter
	g *game.Game
	Pad
}

func (p Painter) keypad(g *game.Game, state Pad) keypad {
	state.Seen, state.Picker = g.Revision, state.on(g.Rules.Size())
	if state.DigitFirst {
		state.Spot = 0
		state.Choosing = state.Highlight == 0
	}
	return keypad{p.in(g), g, state}
}

// ended is what is left of a pad once its game is over.
func (k keypad) ended() discord.Message {
	verdict := k.Say("refusal.too_late")
	switch {
	case k.g.Mode.Together() && k.g.Over():
		return k.recap(k.g, discord.Button{})
	case k.g.Status == game.Solved:
		verdict = k.raceFinish(k.g)
	case k.g.Over():
		verdict = k.Say("refusal.ended")
	}
	return k.paint(lines(k.title(k.g), verdict), render.View{Rules: k.g.Rules, Givens: k.g.Givens, Entries: k.g.Entries()}, "", row(k.reviewButton(k.g)))
}

// draw returns the pad's board, with words and buttons below it.
func (k keypad) draw(words string, rows ...discord.Row) discord.Message {
	v := viewOf(k.g)
	v.Highlight, v.MarkEntries, v.Selected = k.Highlight, true, k.selected()
	var notes string
	if k.Area != 0 && (k.Pencil || slices.ContainsFunc(k.cells(), func(c sudoku.Cell) bool { return v.Notes[c] != 0 })) {
		notes = k.marksAround(v, k.cells()[0])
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
	case k.Highlight != 0:
		return small(k.Say("legend.highlight", "Digit", k.Highlight.String()))
	}
	return small(k.Say("legend.plain"))
}

// prompt says what the block's buttons do.
func (k keypad) prompt() string {
	area := "area"
	if k.areasAreBoxes(k.g.Rules) {
		area = "box"
	}
	switch {
	case k.Choosing && k.DigitFirst:
		return k.Say("prompt.digit_first")
	case k.Choosing:
		return k.Say("prompt.highlight")
	case k.Area == 0 && k.DigitFirst:
		return k.Say("prompt."+area+"_for", "Digit", k.Highlight.String())
	case k.Area == 0:
		return k.Say("pad." + area)
	case k.DigitFirst && k.Pencil:
		return k.Say("prompt.marks_for", "Digit", k.Highlight.String())
	case k.DigitFirst:
		return k.Say("prompt.cell_for", "Digit", k.Highlight.String())
	case k.Spot == 0 && area != "box":
		return k.Say("pad.cell", "Box", k.Picker.label(sudoku.Grid{}))
	case k.Spot == 0:
		return k.Say("pad.cell", "Box", explain.HouseOf(k.Language, k.g.Rules, sudoku.Box.House(k.Area-1)))
	case !k.Pencil:
		return k.Say("pad.digit", "Cell", k.cell().String())
	}
	c := k.cell()
	q, prompt := k.g.Squares[c], k.Say("prompt.marks", "Cell", c.String())
	if q.Digit != 0 {
		return k.Say("refusal.filled", "Cell", c.String(), "Digit", q.Digit.String())
	}
	hidden := slices.Collect((q.Marks() &^ k.g.Notes()[c]).All())
	return lines(when(hidden != nil, small(k.Say("prompt.hidden", "Digits", k.List(names(hidden))))), prompt)
}

// A Pad is the state of a private keypad, all of which lives in its buttons.
type Pad struct {
	Seen int // The revision that it shows.
	Picker
	Highlight sudoku.Digit
	Pencil    bool // Digits toggle pencil marks.
	Stay      bool // The box stays selected after a move.
	Choosing  bool // The block chooses the digit to highlight.
	// DigitFirst makes the highlighted digit the one to place, so that a move is a box and a cell.
	DigitFirst bool
	Drafted    bool // What the player last typed was refused, and is kept for the next form.
}

// AfterMove returns the pad as a move leaves it: with no cell selected, and no box unless it stays.
func (p Pad) AfterMove() Pad {
	p.Spot = 0
	if !p.Stay {
		p.Area = 0
	}
	return p
}

// A PadAct is a tap that acts in the game.
type PadAct struct {
	Pad
	Action game.Action
}

// A PadPreferences is a tap that changes how the player's own messages look.
type PadPreferences struct {
	Pad
	game.Preferences
}
