package game

import (
	"math"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

const (
	// recently is how long a move gives its player a say in ending the game,
	// and how long a request to end it stands.
	recently = time.Hour
	// RestoreFor is how long a replaced or cleared board can be brought back.
	RestoreFor = 24 * time.Hour
)

// A Request is a player's call on the others to end the game. It stands until
// it is answered, lapses, or gives way to the same player's next.
type Request struct {
	Seat  Seat
	Stamp int // Tells it from the seat's other requests: the low bits of when it was made.
}

// Request returns the standing request of a seat that has just been told [NeedsSecond].
func (s *State) Request(seat Seat) Request {
	return Request{seat, int(s.Player(seat).Asked.UnixMilli() & math.MaxInt32)}
}

// Consent is the agreement that a player has gathered for ending a game.
type Consent struct {
	Confirmed bool    // The player has confirmed it in private.
	Answers   Request // If not zero, the request that the player is answering.
	Moderator bool
}

// consented refuses to end a game with work at stake until the right people agree.
func (t *turn) consented(c Consent, atStake bool) error {
	if asker := c.Answers.Seat; asker != 0 {
		if c.Answers != t.Request(asker) || t.now.Sub(t.Player(asker).Asked) > recently {
			return Refusal{Reason: Lapsed}
		}
		if !c.Moderator && (asker == t.seat || t.player.LastMove.IsZero()) {
			return Refusal{Reason: NotASecond}
		}
		t.Players[asker-1].Asked = time.Time{}
		return nil
	}
	others := false
	for i, p := range t.Players {
		others = others || Seat(i+1) != t.seat && !p.LastMove.IsZero() && t.now.Sub(p.LastMove) <= recently
	}
	switch {
	// Erasing the others' digits first is no way round them. Starting over had their consent.
	case !atStake && (!others || t.Log[len(t.Log)-1].Verb == Restarted):
		return nil
	case !c.Confirmed:
		return Refusal{Reason: Unconfirmed}
	case others:
		t.player.Asked = t.now
		return Refusal{Reason: NeedsSecond, Seat: t.seat}
	}
	return nil
}

// Decline turns down, or withdraws, a request to end the game.
type Decline Consent

func (a Decline) apply(t *turn) error {
	a.Moderator = a.Moderator || a.Answers.Seat == t.seat
	return t.consented(Consent(a), t.HasProgress())
}

// SetAside makes way for another game, and leaves this one as it stands.
type SetAside Consent

func (a SetAside) apply(t *turn) error { return t.consented(Consent(a), t.HasProgress()) }

// Reveal ends the game by showing everyone the solution.
type Reveal Consent

func (a Reveal) apply(t *turn) error {
	// Nothing brings back a revealed game, and its cleared board goes with it.
	if err := t.consented(Consent(a), t.HasProgress() || t.CanRewind(t.now)); err != nil {
		return err
	}
	t.record(GaveUp, nil)
	t.Status = Revealed
	return nil
}

// Cleared is the board that starting over wiped.
type Cleared struct {
	At    time.Time
	Cells []Written
}

// Restart wipes the board. It stays the same game, so that cells already
// found, hints taken and solutions seen still count.
type Restart Consent

func (a Restart) apply(t *turn) error {
	if !t.HasProgress() {
		return Refusal{Reason: NoChange}
	}
	return t.swap(Consent(a), Restarted, nil)
}

// Rewind brings back the board that the last [Restart] wiped.
type Rewind Consent

func (a Rewind) apply(t *turn) error {
	if !t.CanRewind(t.now) {
		return Refusal{Reason: CannotRestore}
	}
	return t.swap(Consent(a), Rewound, t.Cleared.Cells)
}

// CanRewind reports whether there is a wiped board to bring back.
func (s *State) CanRewind(now time.Time) bool {
	return !s.Over() && s.Cleared != nil && now.Sub(s.Cleared.At) <= RestoreFor
}

// swap puts cells in place of all the writing, which it keeps for [Rewind].
func (t *turn) swap(c Consent, verb Verb, cells []Written) error {
	if err := t.consented(c, t.HasProgress()); err != nil {
		return err
	}
	var kept, wipes []Written
	for c := range sudoku.NumCells {
		if w := t.Squares[c].Writing; w.Digit != 0 || w.Notes != 0 {
			kept, wipes = append(kept, Written{c, w}), append(wipes, Written{Cell: c})
		}
	}
	t.Cleared = nil
	if kept != nil {
		t.Cleared = &Cleared{At: t.now, Cells: kept}
	}
	for i := range t.Players {
		t.Players[i].Undo = nil
	}
	t.write(append(wipes, cells...))
	t.record(verb, nil)
	return nil
}

// Vacate returns the state once a seat's holder is forgotten, and so has no say in ending the game.
func (s State) Vacate(seat Seat) State {
	s.Players = slices.Clone(s.Players)
	s.Players[seat-1].LastMove, s.Players[seat-1].Asked = time.Time{}, time.Time{}
	s.Revision++ // Even a board that is being edited with their name is now behind.
	return s
}
