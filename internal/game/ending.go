package game

import (
	"time"

	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// RestoreFor is how long a replaced game can be brought back, and an ended one reopened.
const RestoreFor = 24 * time.Hour

// mayEnd refuses an ending until the player has confirmed it and, if others are playing, one has accepted.
func (t *turn) mayEnd(p Proposal, confirmed bool) error {
	switch all := t.changesTo(Sheet{}); {
	case t.accepter != 0:
		return t.covered(all)
	case !confirmed:
		return Refusal{Reason: Unconfirmed}
	case !t.moderator && t.others(t.playing):
		return t.ask(p, all)
	}
	return nil
}

// end ends the game in the player's name. A replaced game has no status.
func (t *turn) end(status Status) { t.Status, t.EndedBy, t.EndedAt = status, t.seat, t.now }

// A Successor says which game is to take the place of another. A zero field is left to the defaults.
type Successor struct {
	Level    logic.Level
	Kind     generate.Kind
	Checking Checking
	Position ID // The stored position of a pasted puzzle.
	Former   ID // A replaced game to bring back.
}

// SetAside makes way for another game, and leaves this one as it stands.
type SetAside struct {
	For       Successor
	Confirmed bool
}

func (a SetAside) apply(t *turn) error {
	// An empty board is free to go, unless it was emptied without the consent that starting over takes.
	if free := !t.HasProgress() && (!t.others(t.playing) || t.Cleared == t.Latest); !free {
		if err := t.mayEnd(Proposal{Verb: Replaced, Next: a.For}, a.Confirmed); err != nil {
			return err
		}
	}
	t.end("")
	return nil
}

// Reveal ends the game by showing everyone the solution.
type Reveal struct{ Confirmed bool }

func (a Reveal) apply(t *turn) error {
	if free := t.Latest == 0 && !t.others(t.playing); !free {
		if err := t.mayEnd(Proposal{Verb: GaveUp}, a.Confirmed); err != nil {
			return err
		}
	}
	t.end(Revealed)
	return t.record(Event{Verb: GaveUp})
}

// Restart clears the board. It stays the same game, so that cells already
// found, hints taken and solutions seen still count.
type Restart struct{ Confirmed bool }

func (a Restart) apply(t *turn) error {
	if !t.HasProgress() {
		return Refusal{Reason: NoChange}
	}
	if err := t.mayEnd(Proposal{Verb: Restarted}, a.Confirmed); err != nil {
		return err
	}
	t.Cleared = t.Latest + 1
	return t.commit(Event{Verb: Restarted, Changes: t.changesTo(Sheet{})})
}
