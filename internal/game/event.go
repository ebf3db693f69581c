package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
)

const (
	logLength  = 3 // Events kept in the log, for the board to show.
	logChanges = 9 // Changes kept of each event in the log.
)

// LongGap is the longest pause in a channel's game that counts as time played.
const LongGap = 10 * time.Minute

// A Verb names a kind of event.
type Verb string

// The verbs. Some list the fields of [Event] that they set.
const (
	Placed       Verb = "placed"
	Erased       Verb = "erased"
	Noted        Verb = "noted"
	Filled       Verb = "filled"
	Coloured     Verb = "coloured"
	Imported     Verb = "imported"
	Undid        Verb = "undid"     // Target, Skipped.
	Redid        Verb = "redid"     // Target, Skipped.
	WentBack     Verb = "went_back" // Target.
	TookBack     Verb = "took_back" // Other, Skipped.
	LetIn        Verb = "let_in"    // Other, Skipped.
	Checkpointed Verb = "checkpointed"
	Restarted    Verb = "restarted"
	GaveUp       Verb = "revealed"
	Replaced     Verb = "replaced" // Only ever a [Proposal]: a replaced game stays as it stood.
)

// An Event is an action as the history keeps it.
type Event struct {
	Point   Point // The point that it led to.
	At      time.Time
	Seat    Seat // Who did it or, where it took consent, who asked for it.
	Verb    Verb
	Changes []Change
	More    int    // In the log, how many changes have been left out.
	Skipped []Move // The digits that were not put back, since they would clash.
	Target  Point  // The event that was reversed, or the point gone back to.
	Other   Seat   // Whose actions were taken back, or put back.
	Below   Point  // The event beneath this one on its seat's undo or redo stack.
}

// A Change is what an event did to one cell.
type Change struct {
	Cell          sudoku.Cell
	Before, After Writing
}

// Cells returns the cells that the event changed.
func (e Event) Cells() []sudoku.Cell {
	cells := make([]sudoku.Cell, len(e.Changes))
	for i, ch := range e.Changes {
		cells[i] = ch.Cell
	}
	return cells
}

// Moves returns the digit that the event left in each cell that it changed.
func (e Event) Moves() []Move {
	moves := make([]Move, len(e.Changes))
	for i, ch := range e.Changes {
		moves[i] = Move{ch.Cell, ch.After.Digit}
	}
	return moves
}

// Brief returns e as the log keeps it, with only its first few changes.
func (e Event) Brief() Event {
	kept := min(len(e.Changes), logChanges)
	e.Changes, e.More = e.Changes[:kept], e.More+len(e.Changes)-kept
	return e
}

// commit records e as an action that the player can undo.
func (t *turn) commit(e Event) error {
	e.Below = t.player.Undo
	t.player.Undo, t.player.Redo = t.Latest+1, 0
	return t.record(e)
}

// record makes e's changes, adds e to the history and the log, runs the clock
// and sees whether the puzzle is solved.
func (t *turn) record(e Event) error {
	if t.Latest-t.Uncounted >= MaxHistory && !slices.Contains([]Verb{GaveUp, TookBack, LetIn}, e.Verb) {
		return Refusal{Reason: HistoryFull}
	}
	t.Revision++
	t.Latest++
	e.Point, e.At, e.Seat = t.Latest, t.now, t.seat
	for _, ch := range e.Changes {
		t.write(ch, e.Verb != Imported)
	}
	t.Unsaved = append(slices.Clip(t.Unsaved), e)
	t.Log = append(slices.Clip(t.Log[max(0, len(t.Log)+1-logLength):]), e.Brief())

	if gap := t.now.Sub(t.LastMove); t.Mode.Solo() {
		t.Played = max(t.Played, t.now.Sub(t.Began))
	} else if gap > 0 && gap <= LongGap {
		t.Played += gap
	}
	t.LastMove = t.now
	t.play()
	if t.Board() == t.Solution {
		t.end(Solved)
	}
	return nil
}

// play records that the player is playing.
func (t *turn) play() {
	if t.player.LastMove = t.now; t.player.Arrived.IsZero() {
		t.player.Arrived = t.now
	}
}

// write is the one place where cells change. The first right digit in a cell
// settles who has found it: its author, if it can be earned and they were not told it.
func (t *turn) write(ch Change, earnable bool) {
	q := &t.Squares[ch.Cell]
	q.Writing = ch.After
	if ch.Before.Pencil != ch.After.Pencil {
		q.Marked = t.Revision
	}
	if ch.Before.Digit == ch.After.Digit {
		return
	}
	q.Changed, q.ShownWrong = t.Revision, false
	author := t.Player(q.By)
	if q.Digit != t.Solution[ch.Cell] || q.Found || author.Disqualified {
		return
	}
	q.Found = true
	if author.SawSolution || t.Told(q.By, ch.Cell) {
		t.HelpShared = true
	} else if earnable {
		q.Finder = q.By
	}
}
