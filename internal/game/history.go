package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Point is a moment in a game's history: the number of events up to it.
// At point 0 the board holds only its givens.
type Point int

// MaxHistory is how many events a game can hold. After that it can only be exported, revealed or replaced,
// or have a player's actions taken back.
const MaxHistory Point = 20_000

// GoBack puts the board as it was at an earlier point. It is an event like any other, and can be undone.
type GoBack struct {
	To        Point
	Confirmed bool // It may remove other players' digits.
}

func (a GoBack) apply(t *turn) error {
	if a.To < 0 || a.To > t.Latest {
		return Refusal{Reason: NoSuchPoint}
	}
	then := t.past.Sheet
	for c := range then {
		if now := t.Squares[c]; now.Digit == then[c].Digit {
			then[c].By = now.By // A digit that stays keeps its owner.
		}
	}
	e := Event{Verb: WentBack, Target: a.To}
	e.Changes, e.Skipped = t.withoutClashes(t.changesTo(then))
	if len(e.Changes) == 0 {
		return Refusal{Reason: NoChange}
	}
	if err := t.permit(e.Changes, a.Confirmed, Proposal{Verb: WentBack, Point: a.To}); err != nil {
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
	if t.Checkpoint != 0 && !t.moderator && t.outranked(0) {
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

// Undo takes back the player's last action. It leaves what others have since
// changed, and skips a digit that would now clash.
type Undo struct {
	Confirmed bool // It may remove other players' digits, as undoing a [GoBack] can.
}

func (a Undo) apply(t *turn) error {
	if t.player.Undo == 0 {
		return Refusal{Reason: NothingToUndo}
	}
	return t.reverseTop(Undid, &t.player.Undo, &t.player.Redo, a.Confirmed)
}

// Redo takes back the player's last [Undo], unless they have changed the board since.
type Redo struct{ Confirmed bool }

func (a Redo) apply(t *turn) error {
	if t.player.Redo == 0 {
		return Refusal{Reason: NothingToRedo}
	}
	return t.reverseTop(Redid, &t.player.Redo, &t.player.Undo, a.Confirmed)
}

// reverseTop reverses the event on top of one of the player's stacks, and puts the reversal on the other.
// An event of which nothing can be reversed leaves its stack all the same, so that it blocks none beneath it.
func (t *turn) reverseTop(verb Verb, from, to *Point, confirmed bool) error {
	top, sheet := t.past.Last, t.Sheet()
	sheet.reverse(top)
	wanted := t.changesTo(sheet)
	e := Event{Verb: verb, Target: top.Point, Below: *to}
	e.Changes, e.Skipped = t.withoutClashes(wanted)
	if err := t.permit(e.Changes, confirmed, Proposal{Verb: verb, Point: top.Point}); err != nil {
		return err
	}
	*from = top.Below
	if len(wanted) == 0 {
		return Refusal{Reason: Overtaken}
	}
	if len(e.Changes) == 0 {
		r, _ := t.firstClash(wanted)
		if r.Reason = WouldClash; r.Breach != nil {
			r.Reason = WouldBreak
		}
		return r
	}
	*to = t.Latest + 1
	return t.record(e)
}

// reverse takes back e's changes. A cell's digit, marks and colour each go back only if they are as e left them.
func (sheet *Sheet) reverse(e Event) {
	for _, ch := range e.Changes {
		w := &sheet[ch.Cell]
		if w.Digit == ch.After.Digit && w.By == ch.After.By {
			w.Digit, w.By = ch.Before.Digit, ch.Before.By
		}
		if w.Pencil == ch.After.Pencil {
			w.Pencil = ch.Before.Pencil
		}
		if w.Colour == ch.After.Colour {
			w.Colour = ch.Before.Colour
		}
	}
}

// withoutClashes returns the changes that can be made together, and the digits that must be left out.
func (t *turn) withoutClashes(wanted []Change) (changes []Change, skipped []Move) {
	changes = slices.Clone(wanted)
	for {
		r, found := t.firstClash(changes)
		if !found {
			return changes, skipped
		}
		changes = slices.DeleteFunc(changes, func(ch Change) bool { return ch.Cell == r.Cell })
		skipped = append(skipped, Move{r.Cell, r.Digit})
	}
}
