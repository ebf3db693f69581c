package game

import (
	"slices"
	"time"
)

// The rule against wrecking: on their own word, a player may remove or replace
// FreeRemovals of other players' digits in any RemovalWindow.
const (
	FreeRemovals  = 3
	RemovalWindow = 10 * time.Minute
)

// recently is how long a move gives its player a say, and how long a request stands.
const recently = time.Hour

// permit applies the rule against wrecking to changes that any action would make.
// Where they need a second player, p becomes the player's request.
func (t *turn) permit(changes []Change, confirmed bool, p Proposal) error {
	placesOwn := func(ch Change) bool { return ch.places() && ch.After.By == t.seat }
	stillSolving := func(seat Seat) bool { return t.playing(seat) && !t.Player(seat).SawSolution }
	if t.player.SawSolution && slices.ContainsFunc(changes, placesOwn) && t.others(stillSolving) {
		return Refusal{Reason: SawSolution}
	}
	if t.accepter != 0 {
		return t.covered(changes)
	}
	removals := slices.DeleteFunc(slices.Clone(t.player.Removals), func(at time.Time) bool { return t.now.Sub(at) >= RemovalWindow })
	earlier := len(removals)
	for _, ch := range changes {
		was := ch.Before
		if was.Digit == 0 || was.Digit == ch.After.Digit || was.By == t.seat {
			continue
		}
		if !confirmed {
			return Refusal{Reason: Theirs, Cell: ch.Cell, Digit: was.Digit, Seat: was.By}
		}
		if !t.Squares[ch.Cell].ShownWrong && !t.Player(was.By).Disqualified {
			removals = append(removals, t.now)
		}
	}
	switch {
	case len(removals) == earlier || t.moderator || !t.others(t.playing):
		return nil
	case len(removals) > FreeRemovals:
		return t.ask(p, changes)
	}
	t.player.Removals = removals
	return nil
}

// others reports whether any seat but the player's passes a test.
func (t *turn) others(test func(Seat) bool) bool {
	for i := range t.Players {
		if seat := Seat(i + 1); seat != t.seat && test(seat) {
			return true
		}
	}
	return false
}

// Playing reports whether a seat started the game or wrote in it in the last hour, whatever became of what they wrote.
func (s *State) Playing(seat Seat, now time.Time) bool {
	p := s.Player(seat)
	return !p.Disqualified && p.LockedOut == 0 && !p.LastMove.IsZero() && now.Sub(p.LastMove) <= recently
}

func (t *turn) playing(seat Seat) bool { return t.Playing(seat, t.now) }

// hasSay reports whether the player may answer an asker's request. That takes a moderator, or
// another who is playing and has a digit standing. Where no such player has one, playing is enough.
func (t *turn) hasSay(asker Seat) bool {
	return t.moderator || t.seat != asker && t.playing(t.seat) && !t.outranked(asker)
}

// outranked reports whether the player has no digit standing while another who is playing has, leaving one seat aside.
func (t *turn) outranked(aside Seat) bool {
	return !t.HasDigit(t.seat) && t.others(func(s Seat) bool { return s != aside && t.playing(s) && t.HasDigit(s) })
}

// HasDigit reports whether a seat has a digit standing on the board.
func (s *State) HasDigit(seat Seat) bool {
	return slices.ContainsFunc(s.Squares[:], func(q Square) bool { return q.By == seat })
}

// Vacate returns the state once a seat's holder is forgotten, and so has no say in the game.
func (s State) Vacate(seat Seat) State {
	s.Players = slices.Clone(s.Players)
	p := &s.Players[seat-1]
	p.LastMove, p.Asked, p.Proposal = time.Time{}, time.Time{}, Proposal{}
	s.Revision++ // Even a board that is being edited with their name is now behind.
	return s
}

// Disqualify returns the state once a seat's holder is blocked or struck. They have no say and no result, their digits
// are anyone's to remove, and their cells can be earned again. From a race they are out for good, and any finish goes too.
func (s State) Disqualify(seat Seat) State {
	s = s.Vacate(seat)
	p := &s.Players[seat-1]
	p.Disqualified = true
	if p.Lane.Racing {
		p.Lane = Lane{}
		s.laneChanged()
	}
	for c := range s.Squares {
		if q := &s.Squares[c]; q.Finder == seat {
			q.Found, q.Finder = false, 0
		}
	}
	return s
}

// Reinstate returns the state once a disqualified seat counts again, from its next move on.
func (s State) Reinstate(seat Seat) State {
	s.Players = slices.Clone(s.Players)
	s.Players[seat-1].Disqualified = false
	return s
}
