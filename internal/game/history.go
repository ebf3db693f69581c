package game

import (
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Point is a moment in a game's history: the number of events up to it.
// At point 0 the board holds only its givens.
type Point int

// MaxHistory is how many events a game can hold. After that it can only be exported, revealed or replaced.
const MaxHistory Point = 20_000

// ErrShortTail is returned where a state's Tail lacks events that are needed.
var ErrShortTail = errors.New("the game's history has not been read back far enough")

// Needs returns the point after which every event must be in Tail for a seat to
// do a. For most actions that is Latest: they need none.
func (s *State) Needs(seat Seat, a Action) Point {
	before := func(event Point) Point {
		if event == 0 {
			return s.Latest
		}
		return event - 1
	}
	switch a := a.(type) {
	case ByModerator:
		return s.Needs(seat, a.Action)
	case Accept:
		return s.Needs(a.Seat, s.Player(a.Seat).Wish.Action())
	case Undo:
		return before(s.Player(seat).Undo)
	case Redo:
		return before(s.Player(seat).Redo)
	case GoBack:
		return min(max(a.To, 0), s.Latest)
	case BackToCheckpoint:
		return before(s.Checkpoint)
	case Rewind:
		return before(s.Cleared)
	case TakeBack:
		return 0
	}
	return s.Latest
}

// Since returns the events after a point, oldest first.
func (s *State) Since(p Point) ([]Event, error) {
	if p < 0 || p > s.Latest {
		return nil, Refusal{Reason: NoSuchPoint}
	}
	n := int(s.Latest - p)
	if n > len(s.Tail) {
		return nil, ErrShortTail
	}
	return s.Tail[len(s.Tail)-n:], nil
}

// At returns s with the entries, marks and colours that it had at a point. All else is as it is now.
func (s State) At(p Point) (State, error) {
	events, err := s.Since(p)
	for _, e := range slices.Backward(events) {
		s.unwrite(e)
	}
	return s, err
}

func (s *State) unwrite(e Event) {
	for _, ch := range e.Changes {
		s.Squares[ch.Cell].Writing = ch.Before
	}
}

// LastCorrect returns the latest point at which no entry was wrong. Tail must hold the whole history.
func (s State) LastCorrect() Point {
	p := s.Latest
	for i := len(s.Tail) - 1; i >= 0 && len(s.Wrong()) > 0; i-- {
		s.unwrite(s.Tail[i])
		p--
	}
	return p
}

// GoBack puts the board as it was at an earlier point. It is an event like any other, and can be undone.
type GoBack struct {
	To        Point
	Confirmed bool // It may remove other players' digits.
}

func (a GoBack) apply(t *turn) error {
	then, err := t.At(a.To)
	if err != nil {
		return err
	}
	e := Event{Verb: WentBack, Target: a.To}
	e.Changes, e.Skipped = t.withoutClashes(t.changesTo(then.Sheet()))
	if len(e.Changes) == 0 {
		return Refusal{Reason: NoChange}
	}
	if err := t.permit(e.Changes, a.Confirmed, Wish{Verb: WentBack, Point: a.To}); err != nil {
		return err
	}
	if a.To == t.Cleared-1 {
		t.Cleared = 0
	}
	return t.commit(e)
}

// changesTo returns the changes that make the board read as sheet.
func (t *turn) changesTo(sheet Sheet) (changes []Change) {
	for c := range sudoku.NumCells {
		if now := t.Squares[c].Writing; now != sheet[c] {
			changes = append(changes, Change{c, now, sheet[c]})
		}
	}
	return changes
}

// SaveCheckpoint makes the present board the game's checkpoint. A passer-by may not replace one while others play.
type SaveCheckpoint struct{}

func (SaveCheckpoint) apply(t *turn) error {
	if t.Checkpoint != 0 && t.Checkpoint == t.Latest {
		return Refusal{Reason: NoChange}
	}
	if t.Checkpoint != 0 && !t.moderator && !t.isPlayer(t.seat) && t.others(func(s Seat) bool { return t.present(s) && t.isPlayer(s) }) {
		return Refusal{Reason: NotAPlayer}
	}
	t.Checkpoint = t.Latest + 1
	return t.record(Event{Verb: Checkpointed})
}

// BackToCheckpoint is [GoBack] to the game's checkpoint, which stays set.
type BackToCheckpoint struct{ Confirmed bool }

func (a BackToCheckpoint) apply(t *turn) error {
	if t.Checkpoint == 0 {
		return Refusal{Reason: NoCheckpoint}
	}
	return GoBack{t.Checkpoint, a.Confirmed}.apply(t)
}

// Rewind is [GoBack] to the board that the last [Restart] cleared.
type Rewind Consent

func (a Rewind) apply(t *turn) error {
	if t.Cleared == 0 {
		return Refusal{Reason: CannotRestore}
	}
	if a.Answers != (Request{}) {
		if err := t.accept(a.Answers, WentBack); err != nil {
			return err
		}
	}
	return GoBack{t.Cleared - 1, a.Confirmed}.apply(t)
}
