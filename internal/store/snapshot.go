package store

import (
	"errors"
	"fmt"

	"github.com/sudokubot/sudokubot/internal/game"
)

// A snapshot is its format number, then a state's fields in the order below.
// It is binary because reading and writing JSON was two fifths of a move's cost.
//
// To add a field, raise format and visit the field only "if c.format >= N",
// so that every earlier snapshot stays readable.
const format = 2

func encode(s *game.State) []byte {
	c := coder{data: make([]byte, 0, 1024), format: format}
	number(&c, &c.format)
	c.state(s)
	return c.data
}

func decode(data []byte, s *game.State) error {
	c := coder{data: data, reading: true}
	if number(&c, &c.format); c.format > format {
		return fmt.Errorf("it was saved by a newer release (format %d): upgrade sudokubot", c.format)
	}
	if c.state(s); c.bad || len(c.data) > 0 {
		return errors.New("its snapshot is damaged")
	}
	return nil
}

func (c *coder) state(s *game.State) {
	for i := range s.Squares {
		number(c, &s.Givens[i])
		number(c, &s.Solution[i])
		q := &s.Squares[i]
		if used := *q != (game.Square{}); c.flag(&used) {
			c.writing(&q.Writing)
			number(c, &q.Changed)
			c.flag(&q.Hinted)
			c.flag(&q.Found)
			number(c, &q.Finder)
		}
	}
	number(c, &s.Level)
	c.flag(&s.Pasted)
	text(c, &s.Mode)
	text(c, &s.Checking)
	number(c, &s.Choices.Level)
	text(c, &s.Choices.Style)
	number(c, &s.Day)
	text(c, &s.Status)
	number(c, &s.Revision)
	list(c, &s.Players, c.player)
	list(c, &s.Log, c.event)
	if cleared := s.Cleared != nil; c.flag(&cleared) {
		if c.reading {
			s.Cleared = new(game.Cleared)
		}
		c.time(&s.Cleared.At)
		list(c, &s.Cleared.Cells, c.written)
	}
	c.time(&s.Began)
	c.time(&s.Deadline)
	c.time(&s.LastMove)
	number(c, &s.Played)
	if c.format >= 2 {
		c.flag(&s.CheckingChosen)
	}
}

func (c *coder) player(p *game.Player) {
	c.time(&p.LastMove)
	c.time(&p.Asked)
	number(c, &p.Hints)
	number(c, &p.Checks)
	number(c, &p.Mistakes)
	c.flag(&p.SawSolution)
	list(c, &p.Undo, func(change *game.Change) {
		number(c, &change.Revision)
		list(c, &change.Before, c.written)
	})
	c.flag(&p.Lane.Racing)
	number(c, &p.Lane.Filled)
	c.flag(&p.Lane.Finished)
	number(c, &p.Lane.Time)
	c.flag(&p.Lane.Assisted)
}

func (c *coder) event(e *game.Event) {
	number(c, &e.Seat)
	text(c, &e.Verb)
	list(c, &e.Moves, func(m *game.Move) {
		number(c, &m.Cell)
		number(c, &m.Digit)
	})
}

func (c *coder) written(w *game.Written) {
	number(c, &w.Cell)
	c.writing(&w.Writing)
}

func (c *coder) writing(w *game.Writing) {
	number(c, &w.Digit)
	number(c, &w.By)
	number(c, &w.Notes)
	number(c, &w.Origin)
}
