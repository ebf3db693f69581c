package view

import (
	"slices"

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
		box := sudoku.Box.House(c.Box()).Cells()
		o.box, o.spot = c.Box()+1, slices.Index(box[:], c)+1
		buttons = append(buttons, o.button(o.cellLabel()+"?"))
	}
	return row(buttons...)
}

// Correction asks for the next of a correction's taps.
func (p Painter) Correction(o Offer) discord.Message {
	v := render.View{Givens: o.Paste.Givens, Entries: o.Paste.Entries, Marked: o.doubtfulCells(), MarkEntries: true}
	var prompt string
	var tools []discord.Button
	back := o
	switch {
	case o.box == 0:
		prompt, back.correcting = p.Say("correct.box"), false
	case o.spot == 0:
		box := sudoku.Box.House(o.box - 1).Cells()
		prompt, v.Selected, back.box = p.Say("correct.cell"), box[:], 0
	default:
		prompt, v.Selected, back.spot = p.Say("correct.digit", "Cell", o.cell().String()), []sudoku.Cell{o.cell()}, 0
		tools = p.cellTools(o)
	}
	rows := make([]discord.Row, 3, 4)
	for i := range 9 {
		rows[i/3].Buttons = append(rows[i/3].Buttons, o.blockButton(i+1))
	}
	return p.paint(prompt, v, "", append(rows, row(append([]discord.Button{back.button(p.Say("button.back"))}, tools...)...))...)
}

// blockButton returns the nth button of the 3 by 3 block: a box, a cell or a digit.
func (o Offer) blockButton(n int) discord.Button {
	switch {
	case o.box == 0:
		o.box = n
		cells := sudoku.Box.House(n - 1).Cells()
		return o.button(cells[0].String() + "–" + cells[8].String())
	case o.spot == 0:
		o.spot = n
		return o.button(o.cellLabel())
	}
	d := sudoku.Digit(n)
	return ticked(d == o.digit(), o.corrected(d, o.isEntry()).button(d.String()))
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
	o.Doubtful[c], o.correcting, o.box, o.spot = false, false, 0, 0
	return o
}

// isEntry reports whether a digit in the cell is the player's own. One that
// was missed counts as theirs if any entry was told from the givens.
func (o Offer) isEntry() bool {
	return o.Paste.Givens[o.cell()] == 0 && o.Paste.Entries != sudoku.Grid{}
}

func (o Offer) cell() sudoku.Cell { return sudoku.Box.House(o.box - 1).Cells()[o.spot-1] }

func (o Offer) digit() sudoku.Digit { return game.Overlay(o.Paste.Givens, o.Paste.Entries)[o.cell()] }

func (o Offer) cellLabel() string {
	if o.digit() == 0 {
		return o.cell().String()
	}
	return o.cell().String() + "=" + o.digit().String()
}

func (o Offer) button(label string) discord.Button { return button(label, "offer", 0, &o) }
