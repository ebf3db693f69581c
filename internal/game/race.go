package game

import (
	"cmp"
	"slices"
	"time"
)

const (
	// RaceLength is how long a lobby waits for its start, and how long a race then lasts.
	RaceLength = time.Hour
	// Countdown is how long after a racer's tap on Start the clock starts and the puzzle is shown.
	Countdown = 10 * time.Second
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
	Unranked bool // The finish is shown, but takes no place.
}

// NewLobby returns a race on p that waits for its racers.
func NewLobby(p Puzzle, now time.Time) State {
	return State{Puzzle: p, Mode: Lobby, Revision: 1, Deadline: now.Add(RaceLength)}
}

// Started reports whether a racer has started a lobby's race. Its Began is then the end of the countdown.
func (s *State) Started() bool { return !s.Began.IsZero() }

// CountingDown reports whether a lobby's race has been started, but its clock has not.
func (s *State) CountingDown(now time.Time) bool { return !s.Over() && now.Before(s.Began) }

// Advance returns a lobby or a contest's card after what the clock alone does to it: its countdown ends, or its time is up.
// The revision grows only if one of those has happened.
func (s State) Advance(now time.Time) State {
	switch {
	case s.Over():
	case s.Late(now):
		return s.Close()
	case s.Started() && !s.CountingDown(now) && s.LastMove.IsZero():
		s.LastMove = s.Began // A lobby has no moves, so this can say that the countdown's end has been shown.
		s.Revision++
	}
	return s
}

// RaceBoard returns a fresh board for a racer. Its clock is the race's, so a
// late joiner gains nothing.
func (s *State) RaceBoard(seat Seat) State {
	board := New(Race, s.Puzzle, s.Began)
	board.Deadline, board.Language, board.Unranked = s.Deadline, s.Language, s.Player(seat).Lane.Unranked
	return board
}

// MayRace refuses a seat that cannot play in the lobby's race just now.
func (s *State) MayRace(seat Seat) error {
	switch {
	case s.Over():
		return Refusal{Reason: Ended}
	case s.Player(seat).Disqualified:
		return Refusal{Reason: OutOfRace}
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
		return cmp.Or(x.class()-y.class(), y.Filled-x.Filled, cmp.Compare(x.Time.Milliseconds(), y.Time.Milliseconds()))
	})
	return seats
}

// A Racer is one line of a race's ranking.
type Racer struct {
	User User
	Lane
	Place int // Counting from 1. Equal times share one, and a racer without a ranked time has 0.
}

// Ranking returns a lobby's racers as [State.Racers] orders them, with their places.
func (g *Game) Ranking() (order []Racer) {
	for i, seat := range g.Racers() {
		r := Racer{User: g.User(seat), Lane: g.Player(seat).Lane}
		r.Time = r.Time.Truncate(time.Millisecond)
		switch {
		case !r.Finished || r.Unranked:
		case i > 0 && r.Lane == order[i-1].Lane:
			r.Place = order[i-1].Place
		default:
			r.Place = i + 1
		}
		order = append(order, r)
	}
	return order
}

// class orders lanes before their times do: the unassisted, the assisted, the unranked, and then the unfinished.
func (l Lane) class() int {
	switch {
	case !l.Finished:
		return 3
	case l.Unranked:
		return 2
	case l.Assisted:
		return 1
	}
	return 0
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
	if t.player.Disqualified {
		return Refusal{Reason: OutOfRace}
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

// Host is [Join] for whoever chose a lobby's puzzle, which it sets. One who brought it themselves is not ranked.
type Host struct{ Puzzle Puzzle }

func (a Host) apply(t *turn) error {
	t.Puzzle, t.player.Lane = a.Puzzle, Lane{Racing: true, Unranked: a.Puzzle.Pasted}
	t.Revision++
	return nil
}

// Start begins a race's countdown. Any racer may.
type Start struct{}

func (Start) apply(t *turn) error {
	if !t.player.Lane.Racing {
		return Refusal{Reason: NotRacing}
	}
	if !t.Started() {
		t.Began = t.now.Add(Countdown)
		t.Deadline = t.Began.Add(RaceLength)
		t.Revision++
	}
	return nil
}

// Report tells a lobby how the racer's board stands.
type Report struct{ Board *State }

func (a Report) apply(t *turn) error {
	lane := Lane{Racing: true, Filled: a.Board.Entries().Filled(), Unranked: !a.Board.Ranked()}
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
func (s *State) laneChanged() {
	s.Revision++
	if !slices.ContainsFunc(s.Players, func(p Player) bool { return p.Lane.Racing && !p.Lane.Finished }) {
		s.Status = Closed
	}
}
