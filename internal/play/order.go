package play

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrPasteGone is returned for an order whose stored position has expired.
const ErrPasteGone Denial = "paste_gone"

// An Order says what a new game should be. It is small enough to wait in a button
// for consent. A zero field is left to the defaults.
type Order struct {
	Level    logic.Level
	Checking game.Checking
	// Pasted says that the player has brought the puzzle. If it has marks, it is the
	// stored Position. Otherwise it is Givens, with Entries already filled in.
	Pasted          bool
	Position        game.ID
	Givens, Entries sudoku.Grid
}

// OrderFor returns the order for a puzzle that a player has brought, with all their work on it.
func (s *Service) OrderFor(ctx context.Context, saved sudoku.SavedGame) (o Order, err error) {
	o.Pasted = true
	if saved == (sudoku.SavedGame{Givens: saved.Givens, Entries: saved.Entries}) {
		o.Givens, o.Entries = saved.Givens, saved.Entries
	} else {
		o.Position, err = s.store.SavePosition(ctx, &saved)
	}
	return o, err
}

// brought returns the puzzle and the work of a pasted order.
func (s *Service) brought(ctx context.Context, o Order) (sudoku.SavedGame, error) {
	if o.Position == 0 {
		return sudoku.SavedGame{Givens: o.Givens, Entries: o.Entries}, nil
	}
	saved, err := s.store.Position(ctx, o.Position)
	if errors.Is(err, store.ErrNotFound) {
		err = ErrPasteGone
	}
	return saved, err
}
