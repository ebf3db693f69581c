package game

import (
	"cmp"
	"slices"
	"time"
)

const (
	// RaceLength is how long a lobby waits for its start, and how long a race then lasts.
	RaceLength = time.Hour
	// MaxRacers keeps a race's progress within one message.
	MaxRacers = 20
)

// A Lane is one racer's standing, as the lobby knows it. It holds no digits.
type Lane struct {
	Racing   bool
	Filled   int
	Finished bool
	Time     time.Duration
	Assisted bool
	Out      bool // The racer has been blocked or struck.
	Unranked bool // The finish is shown, but takes no place.
}

// NewLobby returns a race on p that waits for its racers.
func NewLobby(p Puzzle, now time.Time) State {
	return State{Puzzle: p, Mode: Lobby, Revision: 1, Deadline: now.Add(RaceLength)}
}

// Started reports whether a lobby's race has begun.
func (s *State) Started() bool { return !s.Began.IsZero() }

// RaceBoard returns a fresh board for a racer. Its clock is the race's, so a
// late joiner gains nothing.
func (s *State) RaceBoard() State {
	board := New(Race, s.Puzzle, s.Began)
	board.Deadline = s.Deadline
	return board
}

// MayRace refuses a seat that cannot play in the lobby's race just now.
func (s *State) MayRace(seat Seat) error {
	switch {
	case s.Over():
		return Refusal{Reason: Ended}
	case !s.Player(seat).Lane.Racing:
		return Refusal{Reason: NotRacing}
	case !s.Started():
		return Refusal{Reason: NotStarted}
	}
	return nil
}

// Racers returns the seats in the race: finishers by time, then the rest by progress.
func (s *State) Racers() (seats []Seat) {
	for i, p := range s.Players {
		if p.Lane.Racing {
			seats = append(seats, Seat(i+1))
		}
	}
	slices.SortStableFunc(seats, func(a, b Seat) int {
		x, y := s.Player(a).Lane, s.Player(b).Lane
		return cmp.Or(y.Filled-x.Filled, compareFinishes(x.Assisted, x.Time, y.Assisted, y.Time))
	})
	return seats
}

// compareFinishes orders two finishes by time, with assisted ones after all the others.
func compareFinishes(aAssisted bool, a time.Duration, bAssisted bool, b time.Duration) int {
	switch {
	case aAssisted == bAssisted:
		return cmp.Compare(a.Milliseconds(), b.Milliseconds())
	case aAssisted:
		return 1
	}
	return -1
}

// Close ends a race whose time is up.
func (s State) Close() State {
	s.Status = Closed
	s.Revision++
	return s
}

// Join enters a race, before or after its start. One who left goes on where they were.
type Join struct{}

func (Join) apply(t *turn) error {
	if t.player.Lane.Racing {
		return nil
	}
	if len(t.Racers()) >= MaxRacers {
		return Refusal{Reason: RaceFull}
	}
	t.player.Lane.Racing = true
	t.Revision++
	return nil
}

// Leave drops out of a race.
type Leave struct{}

func (Leave) apply(t *turn) error {
	switch lane := t.player.Lane; {
	case !lane.Racing:
		return Refusal{Reason: NotRacing}
	case lane.Finished:
		return Refusal{Reason: RaceDone}
	}
	t.player.Lane.Racing = false
	t.laneChanged()
	return nil
}

// Start sets a race's clock going. Any racer may.
type Start struct{}

func (Start) apply(t *turn) error {
	if !t.player.Lane.Racing {
		return Refusal{Reason: NotRacing}
	}
	if !t.Started() {
		t.Began, t.Deadline = t.now, t.now.Add(RaceLength)
		t.Revision++
	}
	return nil
}

// Report tells a lobby how the racer's board stands.
type Report struct{ Board *State }

func (a Report) apply(t *turn) error {
	lane := Lane{Racing: true, Filled: a.Board.Entries().Filled()}
	if a.Board.Status == Solved {
		lane.Finished, lane.Time, lane.Assisted = true, a.Board.Played, a.Board.Assisted()
	}
	if lane != t.player.Lane {
		t.player.Lane = lane
		t.laneChanged()
	}
	return nil
}

// laneChanged closes the race once nobody is left on the course.
func (t *turn) laneChanged() {
	t.Revision++
	if !slices.ContainsFunc(t.Players, func(p Player) bool { return p.Lane.Racing && !p.Lane.Finished }) {
		t.Status = Closed
	}
}
