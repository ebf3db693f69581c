package game

import (
	"errors"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

const (
	logLength = 3                // Actions kept for the board to show.
	longGap   = 10 * time.Minute // A longer pause is not time played.
)

// An Action is something that a player does in a game.
type Action interface{ apply(t *turn) error }

// A turn is a private copy of a state, which one action changes in place.
type turn struct {
	State
	seat   Seat
	player *Player
	now    time.Time
}

// Apply returns the state after the player in seat does a. A newcomer takes the
// next free seat. An action applies whole or not at all: with a [Refusal] the
// state is as it was, unless [Refusal.Counts] says otherwise.
func (s State) Apply(seat Seat, now time.Time, a Action) (State, error) {
	if _, looking := a.(Show); !looking {
		if s.Over() {
			return s, Refusal{Reason: Ended}
		}
		if s.Late(now) {
			return s, Refusal{Reason: TooLate}
		}
	}
	t := turn{State: s, seat: seat, now: now}
	t.Players = slices.Clone(s.Players)
	if int(seat) > len(t.Players) {
		t.Players = append(t.Players, Player{})
	}
	t.player = &t.Players[seat-1]
	err := a.apply(&t)
	if r, ok := errors.AsType[Refusal](err); ok && !r.Counts() {
		return s, err
	}
	return t.State, err
}

// A Verb names a kind of action in the log.
type Verb string

// The verbs.
const (
	Placed    Verb = "placed"
	Erased    Verb = "erased"
	Noted     Verb = "noted"
	Filled    Verb = "filled"
	Undid     Verb = "undid"
	Restarted Verb = "restarted"
	Rewound   Verb = "rewound"
	GaveUp    Verb = "revealed"
)

// An Event is an action as the board reports it.
type Event struct {
	Seat  Seat
	Verb  Verb
	Moves []Move
}

// Cells returns the cells that the action changed.
func (e Event) Cells() []sudoku.Cell {
	cells := make([]sudoku.Cell, len(e.Moves))
	for i, m := range e.Moves {
		cells[i] = m.Cell
	}
	return cells
}

// record closes an action that changed the board: it logs it, runs the clock
// and sees whether the puzzle is solved.
func (t *turn) record(verb Verb, moves []Move) {
	t.Revision++
	t.Log = appendBounded(t.Log, Event{Seat: t.seat, Verb: verb, Moves: moves}, logLength)
	if gap := t.now.Sub(t.LastMove); t.Mode != Shared {
		t.Played = max(t.Played, t.now.Sub(t.Began))
	} else if gap > 0 && gap <= longGap {
		t.Played += gap
	}
	t.LastMove, t.player.LastMove = t.now, t.now
	if t.Left() == 0 { // No clash can stand, so a full board is a solved one.
		t.Status = Solved
	}
}

// appendBounded returns the last n of list and item, sharing no memory with list.
func appendBounded[T any](list []T, item T, n int) []T {
	return append(slices.Clip(list[max(0, len(list)+1-n):]), item)
}

// Show puts the board on display again, and keeps a style if one is named.
type Show struct{ Style Style }

func (a Show) apply(t *turn) error {
	if a.Style != "" {
		t.Choices.Style = a.Style
	}
	t.Revision++
	return nil
}

// Sit takes a seat, and does nothing else.
type Sit struct{}

func (Sit) apply(*turn) error { return nil }

// TakeHint counts a hint.
type TakeHint struct{}

func (TakeHint) apply(t *turn) error {
	t.player.Hints++
	return nil
}

// GiveAway records that a hint has told the digits of some cells.
type GiveAway struct{ Cells []sudoku.Cell }

func (a GiveAway) apply(t *turn) error {
	for _, c := range a.Cells {
		t.Squares[c].Hinted = true
	}
	return nil
}

// Check counts a check of the entries.
type Check struct{}

func (Check) apply(t *turn) error {
	t.player.Checks++
	return nil
}

// SeeSolution records that the player has seen the solution, and so earns nothing more.
type SeeSolution struct{}

func (SeeSolution) apply(t *turn) error {
	t.player.SawSolution = true
	return nil
}
