package view

import (
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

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
