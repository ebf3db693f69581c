package store

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
)

// fromFormat3 fills in what a snapshot of format 3 or earlier lacks. Its players count as having come
// in the order of their seats. A request lapses unless the snapshot says all that it was for.
func fromFormat3(s *game.State) {
	for i := range s.Players {
		p := &s.Players[i]
		if !p.LastMove.IsZero() || p.Undo != 0 {
			p.Arrived = s.Began
		}
		if v := p.Proposal.Verb; v == "" || v == game.Replaced {
			p.Asked, p.Proposal = time.Time{}, game.Proposal{}
		} else if p.Proposal.Seen == 0 {
			p.Proposal.Seen = s.Revision
		}
	}
}

// Snapshots of formats 1 and 2 have no history. They hold each seat's undo stack
// and the board last cleared, of which a history is made as they are read.

// An oldCell is a cell's writing, with the revision of the action that wrote it.
type oldCell struct {
	cell sudoku.Cell
	game.Writing
	origin int
}

// An oldAction is an item of a seat's undo stack.
type oldAction struct {
	seat     game.Seat
	revision int
	before   []oldCell
}

// An oldPast is what an old snapshot knows of earlier boards.
type oldPast struct {
	actions   []oldAction
	cleared   []oldCell
	clearedAt time.Time
}

// stateBeforeHistory reads a snapshot of format 1 or 2. It leaves the game's whole history unsaved.
func (c *coder) stateBeforeHistory(s *game.State) {
	var past oldPast
	for i := range s.Squares {
		number(c, &s.Givens[i])
		number(c, &s.Solution[i])
		if q := &s.Squares[i]; c.present(false) {
			c.oldWriting(&q.Writing, &q.Marked)
			number(c, &q.Changed)
			c.flags(&q.Hinted)
			c.flags(&q.Found)
			number(c, &q.Finder)
		}
	}
	number(c, &s.Level)
	c.flags(&s.Pasted)
	text(c, &s.Mode)
	text(c, &s.Checking)
	number(c, &s.Choices.Level)
	text(c, &s.Choices.Style)
	number(c, &s.Day)
	text(c, &s.Status)
	number(c, &s.Revision)
	var seat game.Seat
	list(c, &s.Players, func(p *game.Player) {
		seat++
		past.actions = append(past.actions, c.oldPlayer(seat, p)...)
	})
	list(c, &s.Log, c.oldEvent)
	if c.present(false) {
		c.time(&past.clearedAt)
		list(c, &past.cleared, c.oldCell)
	}
	c.time(&s.Began)
	c.time(&s.Deadline)
	c.time(&s.LastMove)
	number(c, &s.Played)
	if c.format >= 2 {
		c.flags(&s.CheckingChosen)
	}
	if !c.bad {
		past.becomeHistory(s)
	}
}

func (c *coder) oldPlayer(seat game.Seat, p *game.Player) (stack []oldAction) {
	c.time(&p.LastMove)
	c.time(&p.Asked)
	number(c, &p.Hints)
	number(c, &p.Checks)
	number(c, &p.Mistakes)
	c.flags(&p.SawSolution)
	list(c, &stack, func(a *oldAction) {
		a.seat = seat
		number(c, &a.revision)
		list(c, &a.before, c.oldCell)
	})
	c.flags(&p.Lane.Racing)
	number(c, &p.Lane.Filled)
	c.flags(&p.Lane.Finished)
	number(c, &p.Lane.Time)
	c.flags(&p.Lane.Assisted)
	return stack
}

func (c *coder) oldEvent(e *game.Event) {
	number(c, &e.Seat)
	text(c, &e.Verb)
	if e.Verb == "rewound" {
		e.Verb = game.WentBack
	}
	list(c, &e.Changes, func(ch *game.Change) {
		c.cell(&ch.Cell)
		number(c, &ch.After.Digit)
	})
	*e = e.Brief()
}

func (c *coder) oldCell(w *oldCell) {
	c.cell(&w.cell)
	c.oldWriting(&w.Writing, &w.origin)
}

func (c *coder) oldWriting(w *game.Writing, origin *int) {
	number(c, &w.Digit)
	number(c, &w.By)
	number(c, &w.Centre)
	number(c, origin)
}

// becomeHistory gives s a history that leads to its board: the cleared board and its
// clearing, then what stood before the oldest action that can be undone, then those actions.
func (past oldPast) becomeHistory(s *game.State) {
	add := func(e game.Event) {
		s.Latest++
		e.Point = s.Latest
		s.Unsaved = append(s.Unsaved, e)
	}
	if len(past.cleared) > 0 {
		written, wiped := game.Event{Verb: game.Imported}, game.Event{Verb: game.Restarted, At: past.clearedAt}
		for _, w := range past.cleared {
			written.Changes = append(written.Changes, game.Change{Cell: w.cell, After: w.Writing})
			wiped.Changes = append(wiped.Changes, game.Change{Cell: w.cell, Before: w.Writing})
		}
		add(written)
		add(wiped)
		s.Cleared = s.Latest
	}
	earliest, events := past.unwind(s)
	if len(earliest.Changes) > 0 {
		add(earliest)
	}
	for _, e := range events {
		p := &s.Players[e.Seat-1]
		e.Below = p.Undo
		add(e)
		p.Undo = s.Latest
	}
}

// unwind undoes every action on a copy of s's board. It returns an event that
// writes what is then left, and the actions as events, oldest first.
func (past oldPast) unwind(s *game.State) (earliest game.Event, events []game.Event) {
	var board [sudoku.NumCells]oldCell
	for c, q := range s.Squares {
		board[c] = oldCell{sudoku.Cell(c), q.Writing, q.Marked}
	}
	slices.SortStableFunc(past.actions, func(a, b oldAction) int { return a.revision - b.revision })
	for _, a := range slices.Backward(past.actions) {
		e := game.Event{Seat: a.seat, Verb: game.Noted}
		for _, before := range a.before {
			after := board[before.cell]
			if after.origin != a.revision { // Overwritten by an action that is on no stack.
				continue
			}
			board[before.cell] = before
			e.Changes = append(e.Changes, game.Change{Cell: before.cell, Before: before.Writing, After: after.Writing})
			if after.Digit != 0 {
				e.Verb = game.Placed
			} else if before.Digit != 0 && e.Verb != game.Placed {
				e.Verb = game.Erased
			}
		}
		if len(e.Changes) > 0 {
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	earliest.Verb = game.Imported
	for _, w := range board {
		if w.Writing != (game.Writing{}) {
			earliest.Changes = append(earliest.Changes, game.Change{Cell: w.cell, After: w.Writing})
		}
	}
	return earliest, events
}
