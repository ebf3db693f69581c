package play

import (
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrPasteGone is returned for a [Paste] whose stored position has expired.
const ErrPasteGone Denial = "paste_gone"

// An Order says what a new game should be. It is small enough to wait in a button
// for consent. A zero field is left to the defaults.
type Order struct {
	Level    logic.Level
	Checking game.Checking
	// Pasted says that the player has brought the puzzle, which Paste names.
	Pasted bool
	Paste
}
