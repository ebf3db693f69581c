package game

import (
	"math"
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

// A Request is a player's call on the others to consent to a [Proposal]. It stands
// until it is answered, lapses, or gives way to the same player's next.
type Request struct {
	Seat  Seat
	Stamp int // Tells it from the seat's other requests: the low bits of when it was made.
}

// Request returns the standing request of a seat that has just been told [NeedsSecond].
func (s *State) Request(seat Seat) Request {
	return Request{seat, int(s.Player(seat).Asked.UnixMilli() & math.MaxInt32)}
}

// Stands reports whether a request can still be answered. Only one to take back outlasts the game.
func (s *State) Stands(r Request, now time.Time) bool {
	p := s.Player(r.Seat)
	return r == s.Request(r.Seat) && now.Sub(p.Asked) <= recently && (!s.Over() || p.Proposal.Verb == TookBack)
}

// Requests returns the requests that stand.
func (s *State) Requests(now time.Time) (standing []Request) {
	for i := range s.Players {
		if r := s.Request(Seat(i + 1)); s.Stands(r, now) {
			standing = append(standing, r)
		}
	}
	return standing
}

// A Proposal is an action that awaits consent, as plain data that can be stored.
type Proposal struct {
	Verb   Verb
	Moves  []Move // To place or erase.
	Point  Point  // The point to go back to, or the event to undo or redo.
	Target Seat   // Whose actions to take back.
	Order  Order  // The game to start.

	Seen    int    // The revision at which it was made.
	Removes []Move // The digits that it would take off the board.
	Unmarks int    // How many cells would lose marks.
}

// Action returns the confirmed action that carries out p, or nil for the zero Proposal.
func (p Proposal) Action() Action {
	switch p.Verb {
	case Placed, Erased:
		return Enter{Moves: p.Moves, Confirmed: true}
	case Undid:
		return Undo{Confirmed: true}
	case Redid:
		return Redo{Confirmed: true}
	case WentBack:
		return GoBack{To: p.Point, Confirmed: true}
	case TookBack:
		return TakeBack{Seat: p.Target}
	case Restarted, GaveUp, Replaced:
		return Ending{Verb: p.Verb, Order: p.Order, Confirmed: true}
	}
	return nil
}

// ask makes p, which would make changes, the player's request.
func (t *turn) ask(p Proposal, changes []Change) error {
	p.Seen = t.Revision
	for _, ch := range changes {
		if was := ch.Before.Digit; was != 0 && was != ch.After.Digit {
			p.Removes = append(p.Removes, Move{ch.Cell, was})
		}
		if ch.Before.Marks()&^ch.After.Marks() != 0 {
			p.Unmarks++
		}
	}
	t.player.Asked, t.player.Proposal = t.now, p
	t.Revision++
	return Refusal{Reason: NeedsSecond, Seat: t.seat}
}

// covered refuses changes to anything that has been written since the accepted request was made.
func (t *turn) covered(changes []Change) error {
	for _, ch := range changes {
		q := t.Squares[ch.Cell]
		if ch.Before.Digit != ch.After.Digit && q.Changed > t.asked || ch.Before.Pencil != ch.After.Pencil && q.Marked > t.asked {
			return Refusal{Reason: Outdated, Cell: ch.Cell}
		}
	}
	return nil
}

// Accept consents to a request, and carries out its proposal in the asker's name.
type Accept Request

func (a Accept) apply(t *turn) error {
	asker := t.Player(a.Seat)
	p := asker.Proposal
	// A request to undo or redo is for one event, which must still be the next.
	if p.Verb == Undid && p.Point != asker.Undo || p.Verb == Redid && p.Point != asker.Redo {
		return Refusal{Reason: Lapsed}
	}
	if err := t.answer(Request(a), false); err != nil {
		return err
	}
	t.accepter, t.asked = t.seat, p.Seen
	t.actAs(a.Seat)
	return p.Action().apply(t)
}

// Decline turns down a request, or withdraws the player's own.
type Decline Request

func (a Decline) apply(t *turn) error { return t.answer(Request(a), t.seat == a.Seat) }

// answer closes a request, if the player has a say in it or is withdrawing it.
func (t *turn) answer(r Request, withdrawing bool) error {
	switch p := t.Player(r.Seat).Proposal; {
	case !t.Stands(r, t.now):
		return Refusal{Reason: Lapsed}
	case withdrawing:
	case p.Verb == TookBack && !t.moderator && !t.isThird(t.seat, r.Seat, p.Target):
		return Refusal{Reason: NotAThird}
	case p.Verb != TookBack && !t.hasSay(r.Seat):
		return Refusal{Reason: NotASecond}
	}
	t.closeRequest(r.Seat)
	return nil
}

func (t *turn) closeRequest(asker Seat) {
	p := &t.Players[asker-1]
	p.Asked, p.Proposal = time.Time{}, Proposal{}
	t.Revision++
}
