package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

// An offer's cell is corrected as the pad fills one: a tap each for the box, the cell and the digit.
// Every button holds the offer as it will be after the tap.

// corrections returns the button that starts a correction, and a shortcut to each of the first few cells to check.
func (p Painter) corrections(o Offer, cells []sudoku.Cell) discord.Row {
	const shortcuts = 3 // More would crowd a phone.
	if o.Paste.Position != 0 {
		return row() // It came with its marks from a file, which is never misread.
	}
	o.correcting = true
	buttons := []discord.Button{o.button(p.Say("button.correct"))}
	for _, c := range cells[:min(len(cells), shortcuts)] {
		o.picker = o.on(9).at(c)
		buttons = append(buttons, o.button(o.label(o.board())+"?"))
	}
	return row(buttons...)
}

// Correction asks for the next of a correction's taps.
func (p Painter) Correction(o Offer) discord.Message {
	o.picker = o.on(9)
	v := render.View{Givens: o.Paste.Givens, Entries: o.Paste.Entries, Marked: o.doubtfulCells(), Selected: o.selected(), MarkEntries: true}
	back := o
	back.picker, back.correcting = o.back(), o.area != 0
	prompt, tools := p.Say("correct.box"), row(back.button(p.Say("button.back")))
	if o.spot != 0 {
		prompt, tools.Buttons = p.Say("correct.digit", "Cell", o.cell().String()), append(tools.Buttons, p.cellTools(o)...)
	} else if o.area != 0 {
		prompt = p.Say("correct.cell")
	}
	keys := o.keys(o.board(), func(label string, to picker) discord.Button {
		next := o
		next.picker = to
		return next.button(label)
	}, func(d sudoku.Digit) discord.Button {
		return ticked(d == o.digit(), o.corrected(d, o.isEntry()).button(d.String()))
	})
	return p.paint(prompt, v, "", append(keys, tools)...)
}

// cellTools returns the buttons that empty the cell, and that turn a given into an entry or back.
func (p Painter) cellTools(o Offer) []discord.Button {
	blank := o.corrected(0, false).button(p.Say("button.blank"))
	switch {
	case o.digit() == 0:
		return []discord.Button{ticked(true, blank)}
	case o.isEntry():
		return []discord.Button{blank, o.corrected(o.digit(), false).button(p.Say("button.is_given"))}
	}
	return []discord.Button{blank, o.corrected(o.digit(), true).button(p.Say("button.is_entry"))}
}

// corrected returns the offer with the cell settled, and the correction over.
func (o Offer) corrected(d sudoku.Digit, entry bool) Offer {
	c := o.cell()
	o.Paste.Givens[c], o.Paste.Entries[c] = d, 0
	if entry {
		o.Paste.Givens[c], o.Paste.Entries[c] = 0, d
	}
	o.Doubtful[c], o.correcting, o.picker = false, false, picker{}
	return o
}

// isEntry reports whether a digit in the cell is the player's own. One that
// was missed counts as theirs if any entry was told from the givens.
func (o Offer) isEntry() bool {
	return o.Paste.Givens[o.cell()] == 0 && o.Paste.Entries != sudoku.Grid{}
}

func (o Offer) board() sudoku.Grid { return game.Overlay(o.Paste.Givens, o.Paste.Entries) }

func (o Offer) digit() sudoku.Digit { return o.board()[o.cell()] }

func (o Offer) button(label string) discord.Button { return button(label, "offer", 0, &o) }
