package view

import (
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// A Pad is the state of a private keypad, all of which lives in its buttons.
type Pad struct {
	Seen int // The revision that it shows.
	picker
	highlight sudoku.Digit
	Pencil    bool // Digits toggle pencil marks.
	stay      bool // The box stays selected after a move.
	choosing  bool // The block chooses the digit to highlight.
	// digitFirst makes the highlighted digit the one to place, so that a move is a box and a cell.
	digitFirst bool
	Drafted    bool // What the player last typed was refused, and is kept for the next form.
	key        int  // Tells apart buttons that lead to the same state.
}

func (p *Pad) code(c *codec) {
	number(c, &p.Seen, anyCount)
	p.picker.code(c)
	number(c, &p.highlight, 9)
	c.flags(&p.Pencil, &p.stay, &p.choosing, &p.digitFirst, &p.Drafted)
	number(c, &p.key, anyCount)
}

// AfterMove returns the pad as a move leaves it: with no cell selected, and no box unless it stays.
func (p Pad) AfterMove() Pad {
	p.spot = 0
	if !p.stay {
		p.area = 0
	}
	return p
}

// AfterMark returns the pad as a pencil mark leaves it: ready for the cell's next
// mark or, with the digit chosen first, for that digit's next cell.
func (p Pad) AfterMark() Pad {
	if p.digitFirst {
		p.spot = 0
	}
	return p
}

// A PadEntry is a tap that places or erases digits.
type PadEntry struct {
	Pad
	Moves     []game.Move
	Confirmed bool
}

func (e *PadEntry) code(c *codec) {
	e.Pad.code(c)
	c.flags(&e.Confirmed)
	c.moves(&e.Moves)
}

// A PadPreferences is a tap that changes how the player's own messages look.
type PadPreferences struct {
	Pad
	game.Preferences
}

func (p *PadPreferences) code(c *codec) {
	p.Pad.code(c)
	text, picture := p.Style == game.Text, p.Style == game.Picture
	c.flags(&text, &picture, &p.Dark)
	if picture {
		p.Style = game.Picture
	} else if text {
		p.Style = game.Text
	}
}

// A PadMark is a tap that adds or removes one pencil mark or, with no digit, removes all of a cell's.
type PadMark struct {
	Pad
	target sudoku.Cell
	digit  sudoku.Digit
	add    bool
}

func (m *PadMark) code(c *codec) {
	m.Pad.code(c)
	number(c, &m.target, sudoku.NumCells-1)
	number(c, &m.digit, 9)
	c.flags(&m.add)
}

// Marks returns the change that the tap asks for.
func (m PadMark) Marks() game.Marks {
	marks := game.Marks{Cell: m.target}
	switch {
	case m.digit == 0:
		marks.Clear, marks.Seen = true, m.Seen
	case m.add:
		marks.Add = sudoku.DigitsOf(m.digit)
	default:
		marks.Remove = sudoku.DigitsOf(m.digit)
	}
	return marks
}
