package game

import "github.com/sudokubot/sudokubot/sudoku"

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
