package play

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ErrPasteGone is returned for a [Paste] whose stored position has expired.
const ErrPasteGone Denial = "paste_gone"

// An Order says what a new game should be. It is small enough to wait in a button
// for consent. A zero field is left to the defaults.
type Order struct {
	Level    logic.Level
	Kind     generate.Kind // If zero, that of the channel's last game, unless that was pasted.
	Checking game.Checking
	// Pasted says that the player has brought the puzzle, which Paste names.
	Pasted bool
	Paste
}

// An Ending is one of the ways to end the channel's game, as far as the player has confirmed it.
type Ending struct {
	Kind      EndingKind
	Confirmed bool    // The player has confirmed it in private.
	Order     Order   // For StartNew.
	Former    game.ID // For Restore.
}

// An EndingKind is a way to end a game.
type EndingKind uint8

// The ways to end a game.
const (
	StartNew EndingKind = iota
	Restart
	Reveal
	Restore // Bring back a replaced game.
)

// End ends the game with an ID or, for zero, the channel's. It returns the game that the channel then has.
// Where more consent is needed it returns a [game.Refusal] too, and a request is then accepted like any other.
func (s *Service) End(ctx context.Context, caller Caller, id game.ID, e Ending) (game.Game, error) {
	switch e.Kind {
	case Restart:
		return s.Act(ctx, caller, id, game.Restart{Confirmed: e.Confirmed})
	case Reveal:
		return s.Act(ctx, caller, id, game.Reveal{Confirmed: e.Confirmed})
	}
	o := e.Order
	if o.Pasted && o.Position == 0 && e.Confirmed { // It may have to wait in a request.
		var err error
		if o.Position, err = s.store.SavePosition(ctx, &sudoku.SavedGame{Givens: o.Givens, Entries: o.Entries}); err != nil {
			return game.Game{}, err
		}
	}
	next := game.Successor{Level: o.Level, Kind: o.Kind, Checking: o.Checking, Position: o.Position, Former: e.Former}
	return s.start(ctx, caller, caller.User, id, o, e.Former, game.SetAside{For: next, Confirmed: e.Confirmed})
}

// startAsked accepts a request for another game in place of g.
func (s *Service) startAsked(ctx context.Context, caller Caller, g *game.Game, accept game.Accept) (game.Game, error) {
	next := g.Player(accept.Seat).Proposal.Next
	o := Order{Level: next.Level, Kind: next.Kind, Checking: next.Checking, Pasted: next.Position != 0, Paste: Paste{Position: next.Position}}
	return s.start(ctx, caller, g.User(accept.Seat), g.ID, o, next.Former, accept)
}
