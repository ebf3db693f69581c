package game

import (
	"slices"
	"time"
)

// An Action is something that a player does in a game.
type Action interface{ apply(t *turn) error }

// A turn is a private copy of a state, which one action changes in place.
type turn struct {
	State
	seat      Seat // Whose action it is. Accepting a request makes it the asker's.
	player    *Player
	now       time.Time
	moderator bool
	past      *Replay // What [State.Needs] asked for.
	accepter  Seat    // Who accepted the request that the action carries out, if anyone.
	asked     int     // The revision at which that request was made.
}

// Apply returns the state after the player in seat does a. A newcomer takes the
// next free seat. An action applies whole or not at all: with an error the
// state is as it was, unless [Counts] says otherwise.
//
// An action for which [State.Needs] returns a replay must come as [Replayed].
func (s State) Apply(seat Seat, now time.Time, a Action) (State, error) {
	t := turn{State: s, now: now}
	t.Players = slices.Clone(s.Players)
	if int(seat) > len(t.Players) {
		t.Players = append(t.Players, Player{})
	}
	t.actAs(seat)
	err := t.do(a)
	if !Counts(err) {
		return s, err
	}
	return t.State, err
}

// do applies a, if the game is open to it.
func (t *turn) do(a Action) error {
	switch a.(type) {
	case Show, ByModerator, Replayed, Returning:
		return a.apply(t)
	}
	switch {
	case t.Over() && !t.TakesBack(a):
		return Refusal{Reason: Ended}
	case t.Late(t.now):
		return Refusal{Reason: TooLate}
	case t.keepsOut(a):
		return Refusal{Reason: IsLockedOut}
	}
	return a.apply(t)
}

func (t *turn) actAs(seat Seat) { t.seat, t.player = seat, &t.Players[seat-1] }

// ByModerator is an action done by a moderator, who needs nobody's consent and may answer any request.
type ByModerator struct{ Action }

func (a ByModerator) apply(t *turn) error {
	t.moderator = true
	return t.do(a.Action)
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
