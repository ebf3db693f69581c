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
	Paste    play.Paste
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
	above, below := p.Say("offer.found"), []string{}
	if o.Scanned {
		above = p.Say("offer.scanned")
	}
	design := play.DesignOf(saved)
	above, p = lines(above, p.credit(design), p.Unread(saved)), p.under(saved.Rules)
	if len(v.Marked) > 0 {
		below = append(below, p.Say("offer.doubtful", "Cells", shortList(p.Language, names(v.Marked), 12)))
	}
	below = append(below, when(o.OtherGrid, p.Say("offer.other_grid")), when(o.SkippedMarks, p.Say("offer.skipped_marks")))
	o.OtherGrid, o.SkippedMarks = false, false
	if o.Scanned && flaw != nil && flaw.Solutions == sudoku.ManySolutions { // Every use would advise a digit, which a variant's rules may forbid.
		return p.paint(above, v, lines(append(below, p.Say("offer.maybe_variant"))...), p.corrections(o, saved.Progress(), v.Marked))
	}
	if flaw != nil {
		verdict, suspects := p.verdict(flaw)
		below = append(below, verdict, p.mend(flaw))
		v.Marked = append(v.Marked, slices.DeleteFunc(suspects, func(c sudoku.Cell) bool { return o.Doubtful[c] })...)
		if o.Scanned && len(suspects) > 0 {
			below = append(below, small(p.Say("offer.own_digit")))
		}
	}
	if o.Scanned && v.Notes != [sudoku.NumCells]sudoku.Digits{} { // They too may be misread, and a text board cannot show them.
		if p.Style = game.Picture; !p.pictures() {
			below = append(below, prefix(marksByRow(&v), pageSize/2))
		}
	}
	if saved.Entries != (sudoku.Grid{}) && !p.pictures() {
		below = append(below, small(p.Say("offer.entries")))
	}
	return p.paint(above, v, lines(below...), p.corrections(o, saved.Progress(), v.Marked),
		row(p.useButton(o, UseHint, "button.hint"), p.useButton(o, UseCheck, "button.check"), p.useButton(o, UseWalkthrough, "button.walkthrough")),
		row(p.useButton(o, UseSolution, "button.solution"), p.useButton(o, UsePlay, "button.play_here"), p.rulesButton(design, 0, o.Paste)))
}

// Unread says, if it is so, that a puzzle has keys that were not understood.
func (p Painter) Unread(saved sudoku.SavedGame) string {
	if saved.Unread == "" {
		return ""
	}
	return p.Say("offer.unread", "Name", "`"+saved.Unread+"`") // It is short, and only letters and commas.
}

// useButton puts an offer to a use. It stands out if the player's command asked for that.
func (p Painter) useButton(o Offer, use Use, label string) discord.Button {
	style := when(use == o.Use, discord.Primary)
	o.Use = use
	return styled(style, button(p.Say(label), "use", 0, o))
}

// BadEntry says which entry kept a pasted game from starting, and offers to play without it.
func (p Painter) BadEntry(r game.Refusal, without play.Paste, checking game.Checking) discord.Message {
	words, _ := p.Refusal(r)
	if r.Reason != game.WrongImport { // That one's words say so themselves.
		words = lines(p.Say("offer.clashes"), words)
	}
	o := Offer{Intent: Intent{Use: UsePlay, Cell: play.AnyCell, Checking: checking}, Paste: without}
	return message(words, row(p.useButton(o, UsePlay, "button.leave_out")))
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
