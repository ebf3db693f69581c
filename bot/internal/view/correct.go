package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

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
