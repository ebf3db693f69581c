package game

import (
	"errors"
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
	accepter  Seat // Who accepted the request that the action carries out, if anyone.
}

// Apply returns the state after the player in seat does a. A newcomer takes the
// next free seat. An action applies whole or not at all: with an error the
// state is as it was, unless [Refusal.Counts] says otherwise.
//
// The state's Tail must reach back as far as [State.Needs] says.
func (s State) Apply(seat Seat, now time.Time, a Action) (State, error) {
	t := turn{State: s, now: now}
	if m, ok := a.(ByModerator); ok {
		a, t.moderator = m.Action, true
	}
	if _, looking := a.(Show); !looking {
		if s.Over() {
			return s, Refusal{Reason: Ended}
		}
		if s.Late(now) {
			return s, Refusal{Reason: TooLate}
		}
	}
	t.Players = slices.Clone(s.Players)
	if int(seat) > len(t.Players) {
		t.Players = append(t.Players, Player{})
	}
	t.actAs(seat)
	err := a.apply(&t)
	if r, _ := errors.AsType[Refusal](err); err != nil && !r.Counts() {
		return s, err
	}
	return t.State, err
}

func (t *turn) actAs(seat Seat) { t.seat, t.player = seat, &t.Players[seat-1] }

// ByModerator is an action done by a moderator, who needs nobody's consent and may answer any request.
type ByModerator struct{ Action }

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
