package game

import (
	"slices"
	"time"
)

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

// LeavesTrace reports whether a seat has learnt or done something that must follow its
// holder, should they be forgotten and come back to the same game as a newcomer.
func (s *State) LeavesTrace(seat Seat) bool {
	p := s.Player(seat)
	sawRace := !s.Mode.HasBoard() && s.Started()
	return p.TookHelp() || len(p.Removals) > 0 || p.Disqualified || p.LockedOut != 0 || p.Lane.Unranked || sawRace
}

// Returning is the first action of a newcomer who held the seat Former until they were forgotten.
// They keep the help that they took, their removals and any ban, and their second run in a race is unranked.
type Returning struct {
	Action
	Former Seat
}

func (a Returning) apply(t *turn) error {
	was := t.Player(a.Former)
	t.player.SawSolution, t.player.Told, t.player.Disqualified = was.SawSolution, was.Told, was.Disqualified
	t.player.Removals, t.player.LockedOut = was.Removals, was.LockedOut
	if was.TookHelp() && !t.player.TookHelp() {
		t.player.Checks = 1 // Their hints stay counted on the former seat, so that the game's total is right.
	}
	t.player.Lane = Lane{Unranked: true}
	return t.do(a.Action)
}
