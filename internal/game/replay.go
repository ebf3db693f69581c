package game

import (
	"maps"
	"slices"
)

// A Replay goes through a stretch of a game's history, and keeps only what it adds up to.
// So looking back takes the same memory however long the game.
type Replay struct {
	At, To Point // It has been given the events up to At, and wants those up to To.
	Last   Event // The last one given.

	// These hold for a replay from point 0.
	Sheet      Sheet
	Checkpoint Point
	Correct    Point // The latest point at which no entry was wrong.

	puzzle *Puzzle
	// retelling says that the events of the seats without are left out, and so is every taking back and putting back.
	retelling bool
	without   []Seat
	leftOut   map[Seat]Point // How many events of each.
}

// Replay returns a replay of the board up to a point.
func (s *State) Replay(to Point) *Replay {
	return &Replay{To: min(max(to, 0), s.Latest), puzzle: new(s.Puzzle)}
}

// retell returns a replay of the game as if those who are locked out had never played, with seat out or in again.
func (s *State) retell(seat Seat, out bool) *Replay {
	r := s.Replay(s.Latest)
	r.retelling, r.leftOut = true, make(map[Seat]Point)
	for i := range s.Players {
		if other := Seat(i + 1); other == seat && out || other != seat && s.lockedOut(other) {
			r.without = append(r.without, other)
		}
	}
	return r
}

// Needs returns the replay that must be run for a seat to do a, or nil. Most actions need none.
func (s *State) Needs(seat Seat, a Action) *Replay {
	event := func(p Point) *Replay { return &Replay{At: max(p-1, 0), To: p} }
	switch a := a.(type) {
	case ByModerator:
		return s.Needs(seat, a.Action)
	case Accept:
		return s.Needs(a.Seat, s.Player(a.Seat).Proposal.Action())
	case Undo:
		return event(s.Player(seat).Undo)
	case Redo:
		return event(s.Player(seat).Redo)
	case GoBack:
		return s.Replay(a.To)
	case BackToCheckpoint:
		return s.Replay(s.Checkpoint)
	case TakeBack:
		return s.retell(a.Seat, true)
	case PutBack:
		return s.retell(a.Seat, false)
	}
	return nil
}

// LooksFarBack reports whether [State.Needs] may ask for more than one event for a.
func LooksFarBack(a Action) bool {
	switch a.(type) {
	case Accept, GoBack, BackToCheckpoint, TakeBack, PutBack:
		return true
	}
	return false
}

// Add gives r its next events.
func (r *Replay) Add(events []Event) {
	for _, e := range events {
		r.At, r.Last = e.Point, e
		switch {
		case r.puzzle == nil: // It is for one event.
		case r.retelling && (e.Verb == TookBack || e.Verb == LetIn):
		case slices.Contains(r.without, e.Seat) && e.Verb != Imported:
			r.leftOut[e.Seat]++
		default:
			r.write(e)
		}
	}
}

func (r *Replay) write(e Event) {
	for _, ch := range e.Changes {
		if r.retelling {
			r.Sheet[ch.Cell].retell(ch, e.Verb != Imported && slices.Contains(r.without, ch.After.By))
		} else {
			r.Sheet[ch.Cell] = ch.After
		}
	}
	if e.Verb == Checkpointed {
		r.Checkpoint = e.Point
	}
	for c := range r.Sheet {
		if d := r.Sheet[c].Digit; d != 0 && d != r.puzzle.Solution[c] {
			return
		}
	}
	r.Correct = e.Point
}

// retell does to w what a change did to its cell, which may have held writing that is now left out.
// Such a digit stays out even where another player's undo brought it back, and erasing it erases nothing.
func (w *Writing) retell(ch Change, digitLeftOut bool) {
	was, is := ch.Before, ch.After
	if changed := was.Digit != is.Digit || was.By != is.By; changed && !digitLeftOut && (is.Digit != 0 || was.Digit == w.Digit) {
		w.Digit, w.By = is.Digit, is.By
	}
	added := is.Centre&^was.Centre | is.Corner&^was.Corner
	w.RuledOut = w.RuledOut&^(was.RuledOut&^is.RuledOut|added) | is.RuledOut&^was.RuledOut
	w.Centre = (w.Centre&^(was.Centre&^is.Centre) | is.Centre&^was.Centre) &^ w.RuledOut
	w.Corner = (w.Corner&^(was.Corner&^is.Corner) | is.Corner&^was.Corner) &^ w.RuledOut
	if was.Whole != is.Whole {
		w.Whole = is.Whole
	}
	if was.Colour != is.Colour {
		w.Colour = is.Colour
	}
}

// Resume takes over the work of an earlier replay of the same game, which may be nil, if that was on r's way.
func (r *Replay) Resume(earlier *Replay) {
	if earlier != nil && r.puzzle != nil && earlier.puzzle != nil && earlier.At <= r.To &&
		earlier.retelling == r.retelling && slices.Equal(earlier.without, r.without) {
		to := r.To
		*r = *earlier
		r.To, r.leftOut = to, maps.Clone(r.leftOut)
	}
}

// As returns s with the entries, marks and colours of a replay. All else is as it is now.
func (s State) As(r *Replay) State {
	for c, w := range r.Sheet {
		s.Squares[c].Writing = w
	}
	return s
}

// Replayed is an action with the replay that it needs, run to its end.
type Replayed struct {
	Action
	Past *Replay
}

func (a Replayed) apply(t *turn) error {
	t.past = a.Past
	return t.do(a.Action)
}
