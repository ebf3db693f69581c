package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A fix is what the last tap of a correction says is in the chosen cell. The zero value is no fix.
type fix uint8

// A fix is one of these plus a digit, which is zero for a blank.
const (
	asGiven fix = 1
	asEntry fix = 11
)

// corrections returns the button that starts a correction, and a shortcut to each of the first few cells to check.
func (p Painter) corrections(o Offer, board sudoku.Grid, cells []sudoku.Cell) discord.Row {
	const shortcuts = 3 // More would crowd a phone.
	if o.Paste.Position != 0 && !o.Scanned {
		return row() // It came with its marks or its rules from a file, which is never misread.
	}
	o.correcting = true
	buttons := []discord.Button{o.button(p.Say("button.correct"))}
	for _, c := range cells[:min(len(cells), shortcuts)] {
		o.picker = o.on(classicSize).at(c)
		buttons = append(buttons, o.button(o.label(board)+"?"))
	}
	return row(buttons...)
}

// Correction asks for the next of a correction's taps on saved, the puzzle that o names.
func (p Painter) Correction(o Offer, saved sudoku.SavedGame) discord.Message {
	o.picker = o.on(classicSize)
	v := render.View{Givens: saved.Givens, Entries: saved.Entries, Marked: o.DoubtfulCells(), Selected: o.selected(), MarkEntries: true}
	back, board := o, saved.Progress()
	back.picker, back.correcting = o.back(), o.area != 0
	prompt, tools, as := p.Say("correct.box"), row(back.button(p.Say("button.back"))), asGiven
	if o.spot != 0 {
		// A digit that was missed counts as the player's own if any entry was told from the givens.
		if saved.Givens[o.cell()] == 0 && saved.Entries != (sudoku.Grid{}) {
			as = asEntry
		}
		prompt, tools.Buttons = p.Say("correct.digit", "Cell", o.cell().String()), append(tools.Buttons, p.cellTools(o, as, board[o.cell()])...)
	} else if o.area != 0 {
		prompt = p.Say("correct.cell")
	}
	keys := o.keys(board, func(label string, to picker) discord.Button {
		next := o
		next.picker = to
		return next.button(label)
	}, func(d sudoku.Digit) discord.Button {
		return ticked(d == board[o.cell()], o.fixButton(d.String(), as+fix(d)))
	})
	return p.paint(prompt, v, "", append(keys, tools)...)
}

// cellTools returns the buttons that empty the cell, and that turn its digit from a given into an entry or back.
func (p Painter) cellTools(o Offer, as fix, d sudoku.Digit) []discord.Button {
	blank := o.fixButton(p.Say("button.blank"), asGiven)
	switch {
	case d == 0:
		return []discord.Button{ticked(true, blank)}
	case as == asEntry:
		return []discord.Button{blank, o.fixButton(p.Say("button.is_given"), asGiven+fix(d))}
	}
	return []discord.Button{blank, o.fixButton(p.Say("button.is_entry"), asEntry+fix(d))}
}

// Fix makes in saved the correction that o's button has finished, if any, and reports whether it did. The caller must then set o's Paste.
func (o *Offer) Fix(saved *sudoku.SavedGame) bool {
	if o.fix == 0 {
		return false
	}
	c := o.on(classicSize).cell()
	saved.Givens[c], saved.Entries[c] = sudoku.Digit(o.fix-asGiven), 0
	if o.fix >= asEntry {
		saved.Givens[c], saved.Entries[c] = 0, sudoku.Digit(o.fix-asEntry)
	}
	o.Doubtful[c], o.correcting, o.picker, o.fix = false, false, picker{}, 0
	return true
}

func (o Offer) fixButton(label string, f fix) discord.Button {
	o.fix = f
	return o.button(label)
}

func (o Offer) button(label string) discord.Button { return button(label, "offer", 0, &o) }
