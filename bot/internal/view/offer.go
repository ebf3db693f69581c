package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A Use is something to do with a puzzle that a player has brought.
type Use uint8

// The uses. With AnyUse the player has yet to choose.
const (
	AnyUse Use = iota
	UseHint
	UseCheck
	UseWalkthrough
	UseSolution
	UsePlay
)

// An Intent is what a player's command asked for, which is remembered while they confirm their puzzle.
type Intent struct {
	Use      Use
	Cell     sudoku.Cell // For a hint.
	Checking game.Checking
}

// An Offer is a puzzle that a player has brought, on show for them to correct and then to use.
type Offer struct {
	Intent
	Paste    game.Paste
	Scanned  bool
	Doubtful [sudoku.NumCells]bool
	// These are said only as a picture is first shown.
	SkippedMarks, OtherGrid bool

	Correcting bool // The player is picking a cell to change.
	Picker
	Fix Fix
}

// DoubtfulCells lists the cells that the player has yet to confirm.
func (o *Offer) DoubtfulCells() (cells []sudoku.Cell) {
	for c := range sudoku.NumCells {
		if o.Doubtful[c] {
			cells = append(cells, c)
		}
	}
	return cells
}

// Offer shows the puzzle that o names, with the cells to check and what can be done with it. The flaw may be nil.
func (p Painter) Offer(o Offer, saved sudoku.SavedGame, flaw *play.Flaw) discord.Message {
	v := render.View{Rules: saved.Rules, Givens: saved.Givens, Entries: saved.Entries, Notes: play.MarksOf(saved), Marked: o.DoubtfulCells(), MarkEntries: true}
	heading, design := p.Say("offer.found"), play.DesignOf(saved)
	if o.Scanned {
		heading = p.Say("offer.scanned")
	}
	above := lines(heading, p.credit(design), p.Unread(saved))
	below := lines(
		when(v.Marked != nil, p.Say("offer.doubtful", "Cells", p.ShortList(names(v.Marked), 12))),
		when(o.OtherGrid, p.Say("offer.other_grid")),
		when(o.SkippedMarks, p.Say("offer.skipped_marks")),
	)
	o.OtherGrid, o.SkippedMarks = false, false
	if o.Scanned && flaw != nil && flaw.Solutions == sudoku.ManySolutions { // Every use would advise a digit, which a variant's rules may forbid.
		return p.paint(above, v, lines(below, p.Say("offer.maybe_variant")), p.corrections(o, saved.Progress(), v.Marked))
	}
	if flaw != nil {
		verdict, suspects := p.verdict(flaw)
		below = lines(below, verdict, p.mend(flaw), when(o.Scanned && len(suspects) > 0, small(p.Say("offer.own_digit"))))
		v.Marked = append(v.Marked, slices.DeleteFunc(suspects, func(c sudoku.Cell) bool { return o.Doubtful[c] })...)
	}
	marks := when(o.Scanned, marksByRow(v.Notes, v.Rules.Cells()))
	if marks != "" { // They too may be misread, and a text board cannot show them.
		p.Style = game.Picture
	}
	if !p.under(saved.Rules).pictures() {
		below = lines(below, prefix(marks, pageSize/2), when(saved.Entries != sudoku.Grid{}, small(p.Say("offer.entries"))))
	}
	return p.paint(above, v, below,
		p.corrections(o, saved.Progress(), v.Marked),
		row(p.useButton(o, UseHint, "button.hint"), p.useButton(o, UseCheck, "button.check"), p.useButton(o, UseWalkthrough, "button.walkthrough")),
		row(p.useButton(o, UseSolution, "button.solution"), p.useButton(o, UsePlay, "button.play_here"), p.rulesButton(design, 0, o.Paste)),
	)
}

// Unread says, if it is so, that a puzzle has keys that were not understood.
func (p Painter) Unread(saved sudoku.SavedGame) string {
	return when(saved.Unread != "", p.Say("offer.unread", "Name", "`"+saved.Unread+"`")) // It is short, and only letters and commas.
}

// useButton puts an offer to a use. It stands out if the player's command asked for that.
func (p Painter) useButton(o Offer, use Use, label string) discord.Button {
	style := when(use == o.Use, discord.Primary)
	o.Use = use
	return styled(style, button(p.Say(label), "use", 0, o))
}

// BadEntry says which entry kept a pasted game from starting, and offers to play o, which lacks it.
func (p Painter) BadEntry(r game.Refusal, o Offer) discord.Message {
	words, _ := p.Refusal(r)
	if r.Reason != game.WrongImport { // That one's words say so themselves.
		words = lines(p.Say("offer.clashes"), words)
	}
	return message(words, row(p.useButton(o, UsePlay, "button.leave_out")))
}

// Doubts asks about the doubtful cells of an offer whose game could not start.
func (p Painter) Doubts(o Offer, saved sudoku.SavedGame) discord.Message {
	v := render.View{Givens: saved.Givens, Entries: saved.Entries, Marked: o.DoubtfulCells(), MarkEntries: true}
	return p.paint(p.Say("offer.ask_first", "Cells", p.ShortList(names(v.Marked), 12)), v, "", p.corrections(o, saved.Progress(), v.Marked))
}

// Collection asks which of several puzzles a player means.
func (p Painter) Collection(c *play.Collection, intent Intent) discord.Message {
	var buttons []discord.Button
	for i, paste := range c.First {
		if slices.Index(c.First, paste) == i {
			buttons = append(buttons, Offer{Intent: intent, Paste: paste}.button(itoa(i+1)))
		}
	}
	firstFew := when(c.Count > len(c.First), small(p.Say("offer.first_few", "Count", itoa(len(c.First)))))
	return message(lines(p.Say("offer.collection", "Count", itoa(c.Count)), firstFew), inRows(4, buttons)...)
}

// A Fix is what the last tap of a correction says is in the chosen cell.
type Fix struct {
	Made  bool
	Entry bool         // It is the player's own digit, and no given.
	Digit sudoku.Digit // Zero for a blank.
}

// corrections returns the button that starts a correction, and a shortcut to each of the first few cells to check.
func (p Painter) corrections(o Offer, board sudoku.Grid, cells []sudoku.Cell) discord.Row {
	const shortcuts = 3 // More would crowd a phone.
	if o.Paste.Position != 0 && !o.Scanned {
		return row() // It came with its marks or its rules from a file, which is never misread.
	}
	buttons := []discord.Button{o.pick(p.Say("button.correct"), Picker{})}
	for _, c := range cells[:min(len(cells), shortcuts)] {
		k := o.on(classicSize).at(c)
		buttons = append(buttons, o.pick(k.label(board)+"?", k))
	}
	return row(buttons...)
}

// Correction asks for the next of a correction's taps on saved, the puzzle that o names.
func (p Painter) Correction(o Offer, saved sudoku.SavedGame) discord.Message {
	o.Picker = o.on(classicSize)
	v := render.View{Givens: saved.Givens, Entries: saved.Entries, Marked: o.DoubtfulCells(), Selected: o.selected(), MarkEntries: true}
	board, previous := saved.Progress(), o
	previous.Picker, previous.Correcting = o.back(), o.Area != 0
	back := previous.button(p.Say("button.back"))
	if o.Spot == 0 {
		prompt := "correct.box"
		if o.Area != 0 {
			prompt = "correct.cell"
		}
		return p.paint(p.Say(prompt), v, "", append(o.choiceKeys(board, o.pick), row(back))...)
	}
	// A digit that was missed counts as the player's own if any entry was told from the givens.
	c := o.cell()
	entry, other := saved.Givens[c] == 0 && saved.Entries != sudoku.Grid{}, "button.is_entry"
	if entry {
		other = "button.is_given"
	}
	fix := func(label string, entry bool, d sudoku.Digit) discord.Button {
		o.Fix = Fix{true, entry, d}
		return o.button(label)
	}
	keys := o.digitKeys(func(d sudoku.Digit) discord.Button { return ticked(d == board[c], fix(d.String(), entry, d)) })
	tools := row(back, ticked(board[c] == 0, fix(p.Say("button.blank"), false, 0)), when(board[c] != 0, fix(p.Say(other), !entry, board[c])))
	return p.paint(p.Say("correct.digit", "Cell", c.String()), v, "", append(keys, tools)...)
}

// Correct makes in saved the correction that o's button has finished, if any, and reports whether it did. The caller must then set o's Paste.
func (o *Offer) Correct(saved *sudoku.SavedGame) bool {
	k := o.on(classicSize)
	if !o.Fix.Made || k.Spot == 0 {
		return false
	}
	c := k.cell()
	saved.Givens[c], saved.Entries[c] = o.Fix.Digit, 0
	if o.Fix.Entry {
		saved.Givens[c], saved.Entries[c] = 0, o.Fix.Digit
	}
	o.Doubtful[c], o.Correcting, o.Picker, o.Fix = false, false, Picker{}, Fix{}
	return true
}

// pick returns a button that goes on with the correction.
func (o Offer) pick(label string, to Picker) discord.Button {
	o.Picker, o.Correcting = to, true
	return o.button(label)
}

func (o Offer) button(label string) discord.Button { return button(label, "offer", 0, o) }
