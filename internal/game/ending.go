package game

import (
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// RestoreFor is how long a replaced game can be brought back, and an ended one reopened.
const RestoreFor = 24 * time.Hour

// A Paste names a position that a player has brought, and is small enough for a button.
// One with marks is the stored Position. Any other is Givens, with Entries filled in.
type Paste struct {
	Position        ID
	Givens, Entries sudoku.Grid
}

// An Order says what a game, a race or a contest is to be. It is small enough to wait
// for consent, in a button or a request. A zero field is left to the defaults.
type Order struct {
	Level    logic.Level
	Kind     generate.Kind
	Checking Checking
	// Pasted says that the player has brought the puzzle, which Paste names.
	Pasted bool
	Paste
	Former ID // A replaced game to bring back, in place of a new one.
}

// An Ending is an action that takes the whole board from the players. Its Verb is one of:
//   - [Replaced], which makes way for the game that is ordered, and leaves this one as it stands.
//   - [GaveUp], which shows everyone the solution.
//   - [Restarted], which clears the board. It stays the same game, so that cells already found, hints taken and solutions seen still count.
type Ending struct {
	Verb      Verb
	Order     Order
	Confirmed bool
}

func (a Ending) apply(t *turn) error {
	if err := t.mayEnd(a); err != nil {
		return err
	}
	switch a.Verb {
	case Restarted:
		t.Cleared = t.Latest + 1
		return t.commit(Event{Verb: Restarted, Changes: t.changesTo(Sheet{})})
	case GaveUp:
		t.end(Revealed)
		return t.record(Event{Verb: GaveUp})
	}
	t.end("")
	return nil
}

// mayEnd refuses an ending that would lose anything until the player has confirmed it and, if others are playing, one has accepted.
func (t *turn) mayEnd(a Ending) error {
	switch all, alone := t.changesTo(Sheet{}), !t.others(t.playing); {
	case a.Verb == Restarted && !t.HasProgress():
		return Refusal{Reason: NoChange}
	case a.Verb == GaveUp && t.Latest == 0 && alone:
	case a.Verb == Replaced && !t.HasProgress() && (alone || t.Cleared == t.Latest):
		// An empty board is free to go, unless it was emptied without the consent that starting over takes.
	case t.accepter != 0:
		return t.covered(all)
	case !a.Confirmed:
		return Refusal{Reason: Unconfirmed}
	case !t.moderator && !alone:
		return t.ask(Proposal{Verb: a.Verb, Order: a.Order}, all)
	}
	return nil
}

// end ends the game in the player's name. A replaced game has no status.
func (t *turn) end(status Status) { t.Status, t.EndedBy, t.EndedAt = status, t.seat, t.now }
