package store

import (
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A snapshot is its format number, then a state's fields in the order below, but for its design. An event
// of the history is stored likewise. They are binary because reading and writing JSON
// would be two fifths of a move's cost.
//
// To add a field, raise format and visit the field only "if c.format >= N",
// so that all that was stored earlier stays readable.
const format = 4

func encode(s *game.State) []byte {
	return marshal(1024, func(c *coder) { c.state(s) })
}

func decode(data []byte, s *game.State) error {
	return unmarshal(data, func(c *coder) {
		if c.format < 3 {
			c.stateBeforeHistory(s)
		} else {
			c.state(s)
		}
		if c.format < 4 {
			fromFormat3(s)
		}
	})
}

func (c *coder) state(s *game.State) {
	for i := range s.Squares {
		number(c, &s.Givens[i])
		number(c, &s.Solution[i])
		if q := &s.Squares[i]; c.present(*q != game.Square{}) {
			c.square(q)
		}
	}
	number(c, &s.Level)
	text(c, &s.Mode)
	text(c, &s.Checking)
	number(c, &s.Choices.Level)
	number(c, &s.Choices.Overrode)
	text(c, &s.Choices.Style)
	text(c, &s.Language)
	if c.format < 4 {
		number(c, new(game.Seat)) // Who pasted the puzzle.
	}
	number(c, &s.Day)
	text(c, &s.Status)
	c.flags(&s.Pasted, &s.CheckingChosen, &s.Unranked, &s.HelpShared)
	number(c, &s.Revision)
	list(c, &s.Players, c.player)
	list(c, &s.Log, c.event)
	number(c, &s.Latest)
	number(c, &s.Checkpoint)
	number(c, &s.Cleared)
	c.time(&s.Began)
	c.time(&s.Deadline)
	c.time(&s.LastMove)
	number(c, &s.Played)
	if c.format < 4 {
		return
	}
	number(c, &s.Uncounted)
	number(c, &s.EndedBy)
	c.time(&s.EndedAt)
	c.kind(&s.Kind)
	c.flags(&s.BySetter)
}

func (c *coder) kind(k *generate.Kind) {
	number(c, &k.Size)
	text(c, &k.Variant)
}

func (c *coder) square(q *game.Square) {
	c.writing(&q.Writing)
	number(c, &q.Changed)
	number(c, &q.Marked)
	c.flags(&q.Hinted, &q.ShownWrong, &q.Found)
	number(c, &q.Finder)
}

func (c *coder) writing(w *game.Writing) {
	number(c, &w.Digit)
	number(c, &w.By)
	if c.present(w.Pencil != game.Pencil{} || w.Colour != 0) {
		number(c, &w.Centre)
		number(c, &w.Corner)
		number(c, &w.RuledOut)
		c.flags(&w.Whole)
		number(c, &w.Colour)
	}
}

func (c *coder) player(p *game.Player) {
	c.time(&p.LastMove)
	c.time(&p.Asked)
	if c.format < 4 || c.present(p.Proposal.Verb != "") {
		c.proposal(&p.Proposal)
	}
	list(c, &p.Removals, c.time)
	number(c, &p.Undo)
	number(c, &p.Redo)
	number(c, &p.Hints)
	number(c, &p.Checks)
	number(c, &p.Mistakes)
	list(c, &p.Told, c.cell)
	c.flags(&p.SawSolution, &p.Disqualified)
	outOfRace := false // Format 3 says this of a racer, in place of Disqualified.
	c.flags(&p.Lane.Racing, &p.Lane.Finished, &p.Lane.Assisted, &outOfRace, &p.Lane.Unranked)
	if outOfRace {
		p.Disqualified = true
	}
	number(c, &p.Lane.Filled)
	number(c, &p.Lane.Time)
	if c.format < 4 {
		return
	}
	c.time(&p.Arrived)
	number(c, &p.LockedOut)
	list(c, &p.Taught, func(t *logic.Technique) { text(c, t) })
}

func (c *coder) proposal(p *game.Proposal) {
	text(c, &p.Verb)
	list(c, &p.Moves, c.move)
	number(c, &p.Seen)
	number(c, &p.Point)
	if c.format < 4 {
		return
	}
	number(c, &p.Target)
	list(c, &p.Removes, c.move)
	number(c, &p.Unmarks)
	c.order(&p.Order)
}

func (c *coder) order(o *game.Order) {
	number(c, &o.Level)
	c.kind(&o.Kind)
	text(c, &o.Checking)
	c.flags(&o.Pasted)
	number(c, &o.Position)
	for i := range o.Givens {
		number(c, &o.Givens[i])
		number(c, &o.Entries[i])
	}
	number(c, &o.Former)
}

func (c *coder) event(e *game.Event) {
	number(c, &e.Point)
	c.time(&e.At)
	number(c, &e.Seat)
	text(c, &e.Verb)
	if c.format < 4 && e.Verb == game.TookBack { // It locked nobody out, and was an action like any undo.
		e.Verb = game.Undid
	}
	list(c, &e.Changes, func(ch *game.Change) {
		c.cell(&ch.Cell)
		c.writing(&ch.Before)
		c.writing(&ch.After)
	})
	number(c, &e.More)
	list(c, &e.Skipped, c.move)
	number(c, &e.Target)
	number(c, &e.Other)
	number(c, &e.Below)
}

func (c *coder) move(m *game.Move) {
	c.cell(&m.Cell)
	number(c, &m.Digit)
}
