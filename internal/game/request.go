package game

import (
	"math"
	"time"
)

// A Request is a player's call on the others to consent to a [Wish]. It stands
// until it is answered, lapses, or gives way to the same player's next.
type Request struct {
	Seat  Seat
	Stamp int // Tells it from the seat's other requests: the low bits of when it was made.
}

// Request returns the standing request of a seat that has just been told [NeedsSecond].
func (s *State) Request(seat Seat) Request {
	return Request{seat, int(s.Player(seat).Asked.UnixMilli() & math.MaxInt32)}
}

// Stands reports whether a request can still be answered.
func (s *State) Stands(r Request, now time.Time) bool {
	return !s.Over() && r == s.Request(r.Seat) && now.Sub(s.Player(r.Seat).Asked) <= recently
}

// Requests returns the requests that stand, but for those of an older snapshot, which do not say what they are for.
func (s *State) Requests(now time.Time) (standing []Request) {
	for i, p := range s.Players {
		if r := s.Request(Seat(i + 1)); p.Wish.Verb != "" && s.Stands(r, now) {
			standing = append(standing, r)
		}
	}
	return standing
}

// A Wish is an action that awaits consent, as plain data that can be stored.
type Wish struct {
	Verb  Verb
	Moves []Move // To place or erase.
	Seen  int    // As in [Enter].
	Point Point  // The point to go back to, or the event to undo or redo.
}

// Action returns the confirmed action that carries out w, or nil where that takes another game.
func (w Wish) Action() Action {
	switch w.Verb {
	case Placed, Erased:
		return Enter{Moves: w.Moves, Seen: w.Seen, Confirmed: true}
	case Undid:
		return Undo{Confirmed: true}
	case Redid:
		return Redo{Confirmed: true}
	case WentBack:
		return GoBack{To: w.Point, Confirmed: true}
	case Restarted:
		return Restart{Confirmed: true}
	case GaveUp:
		return Reveal{Confirmed: true}
	}
	return nil
}

// ask makes wish the player's request.
func (t *turn) ask(wish Wish) error {
	t.player.Asked, t.player.Wish = t.now, wish
	t.Revision++
	return Refusal{Reason: NeedsSecond, Seat: t.seat}
}

// Accept consents to a request, and carries out its wish in the asker's name.
// A request for another game is accepted by [SetAside].
type Accept Request

func (a Accept) apply(t *turn) error {
	asker := t.Player(a.Seat)
	wish := asker.Wish
	action := wish.Action()
	// A request to undo or redo is for one event, which must still be the next.
	if action == nil || wish.Verb == Undid && wish.Point != asker.Undo || wish.Verb == Redid && wish.Point != asker.Redo {
		return Refusal{Reason: Lapsed}
	}
	if err := t.accept(Request(a), wish.Verb); err != nil {
		return err
	}
	return action.apply(t)
}

// accept closes a request for a verb with the player's consent, and makes the rest of the turn the asker's.
func (t *turn) accept(r Request, verb Verb) error {
	// A snapshot of format 1 or 2 does not say what a request was for.
	if asked := t.Player(r.Seat).Wish.Verb; !t.Stands(r, t.now) || asked != verb && asked != "" {
		return Refusal{Reason: Lapsed}
	}
	if !t.moderator && !t.isSecond(r.Seat) {
		return Refusal{Reason: NotASecond}
	}
	t.accepter = t.seat
	t.closeRequest(r)
	t.actAs(r.Seat)
	return nil
}

// isSecond reports whether the player may accept an asker's request. That takes a digit on the board,
// unless no third player has a say. Whoever pasted the puzzle yields only to those who have a digit.
func (t *turn) isSecond(asker Seat) bool {
	if t.seat == asker {
		return false
	}
	hasSay := func(s Seat) bool { return s != asker && (t.isPlayer(s) || t.seat != t.Starter && t.interested(s)) }
	return t.isPlayer(t.seat) || t.interested(t.seat) && !t.others(hasSay)
}

func (t *turn) closeRequest(r Request) {
	asker := &t.Players[r.Seat-1]
	asker.Asked, asker.Wish = time.Time{}, Wish{}
	t.Revision++
}

// Decline turns down a request, or withdraws the player's own.
type Decline Request

func (a Decline) apply(t *turn) error {
	if !t.Stands(Request(a), t.now) {
		return Refusal{Reason: Lapsed}
	}
	if !t.moderator && t.seat != a.Seat && !t.isPlayer(t.seat) && !t.interested(t.seat) {
		return Refusal{Reason: NotASecond}
	}
	t.closeRequest(Request(a))
	return nil
}
