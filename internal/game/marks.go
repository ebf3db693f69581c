package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Pencil is a cell's marks, and the digits ruled out in it. Only the latter are
// claims: a digit that was never marked says nothing, since many players mark only a few.
type Pencil struct {
	Centre, Corner sudoku.Digits
	RuledOut       sudoku.Digits // Never marked at the same time.
	Whole          bool          // Every candidate was marked, so that removing a centre mark rules it out.
}

// Marks returns the centre and corner marks together.
func (p Pencil) Marks() sudoku.Digits { return p.Centre | p.Corner }

// Notes returns the marks on show, centre and corner together. Those that clash
// with a placed digit are hidden, and return if that digit goes.
func (s *State) Notes() (notes [sudoku.NumCells]sudoku.Digits) {
	board := s.Board()
	for c := range sudoku.NumCells {
		if marks := s.Squares[c].Marks(); marks != 0 {
			notes[c] = marks & s.Rules.Candidates(board, c)
		}
	}
	return notes
}

// RuledOut returns the digits that have been ruled out in each empty cell.
func (s *State) RuledOut() (out [sudoku.NumCells]sudoku.Digits) {
	for c := range s.Squares {
		if s.Squares[c].Digit == 0 {
			out[c] = s.Squares[c].RuledOut
		}
	}
	return out
}

// A Place says which of a cell's marks are meant.
type Place uint8

// The places.
const (
	Anywhere Place = iota // As text shows marks: one is added to the centre, and removed from both.
	Centre
	Corner
)

// Marks is a change to the marks of one cell.
type Marks struct {
	Cell  sudoku.Cell
	Place Place
	Clear bool // First remove every mark and every claim.
	// Toggle flips marks. Add and Remove say what is meant, for a player whose
	// view may be out of date. Adding a mark withdraws any claim against it.
	Toggle, Add, Remove sudoku.Digits
	RuleOut             sudoku.Digits
	Allow               sudoku.Digits // Withdraws the claims against these, and marks nothing.
	// Seen, unless zero, refuses the change if the marks have changed since that revision.
	Seen int
}

func (m Marks) change(p Pencil) Pencil {
	if m.Clear {
		p = Pencil{}
	}
	marked := [...]sudoku.Digits{Anywhere: p.Marks(), Centre: p.Centre, Corner: p.Corner}[m.Place]
	add, remove := m.Add|m.Toggle&^marked, m.Remove|m.Toggle&marked
	p.RuledOut = p.RuledOut&^(add|m.Allow) | m.RuleOut
	if m.Place == Corner {
		p.Corner |= add
	} else {
		if p.Whole {
			p.RuledOut |= remove & p.Centre
		}
		p.Centre = (p.Centre | add) &^ remove
	}
	if m.Place != Centre {
		p.Corner &^= remove
	}
	p.Centre, p.Corner = p.Centre&^p.RuledOut, p.Corner&^p.RuledOut
	return p
}

// Note changes the marks of empty cells, in order, as one action.
type Note []Marks

func (a Note) apply(t *turn) error {
	var changes []Change
	for _, m := range a {
		if err := t.Admits(m.Cell, m.Toggle|m.Add|m.RuleOut); err != nil {
			return err
		}
		q := t.Squares[m.Cell]
		switch {
		case t.Givens[m.Cell] != 0:
			return Refusal{Reason: IsGiven, Cell: m.Cell, Digit: t.Givens[m.Cell]}
		case q.Digit != 0:
			return Refusal{Reason: IsFilled, Cell: m.Cell, Digit: q.Digit}
		case m.Seen != 0 && q.Marked > m.Seen:
			return Refusal{Reason: Unseen, Cell: m.Cell}
		}
		i := slices.IndexFunc(changes, func(ch Change) bool { return ch.Cell == m.Cell })
		if i < 0 {
			i, changes = len(changes), append(changes, Change{m.Cell, q.Writing, q.Writing})
		}
		changes[i].After.Pencil = m.change(changes[i].After.Pencil)
	}
	return t.annotate(Noted, slices.DeleteFunc(changes, func(ch Change) bool { return ch.Before == ch.After }))
}

// FillNotes marks every candidate of every empty cell, but for those ruled out.
type FillNotes struct {
	// Seen, unless zero, spares the marks that have been written since that revision.
	Seen int
}

func (a FillNotes) apply(t *turn) error {
	sheet := t.Sheet()
	for c := range sudoku.NumCells {
		q := t.Squares[c]
		if unseen := a.Seen != 0 && q.Marked > a.Seen && q.Centre != 0; t.empty(c) && !unseen {
			sheet[c].Pencil = t.filled(c)
		}
	}
	return t.annotate(Filled, t.changesTo(sheet))
}

// filled returns a cell's marks with every candidate among them.
// Only givens count here, so that a mark is waiting if a wrong entry goes.
func (t *turn) filled(c sudoku.Cell) Pencil {
	p := t.Squares[c].Pencil
	p.Centre, p.Whole = t.Rules.Candidates(t.Givens, c)&^p.RuledOut, true
	return p
}

func (t *turn) empty(c sudoku.Cell) bool {
	return t.Rules.Has(c) && t.Givens[c] == 0 && t.Squares[c].Digit == 0
}

// Eliminate rules out the digits that a hint has eliminated, and passes over cells that have since been filled.
// A cell without marks gets its other candidates, so that the board shows what the hint found.
type Eliminate []Move

func (a Eliminate) apply(t *turn) error {
	sheet := t.Sheet()
	for _, m := range a {
		p := &sheet[m.Cell].Pencil
		if !t.empty(m.Cell) || !t.Rules.Digits().Has(m.Digit) || p.RuledOut.Has(m.Digit) {
			continue
		}
		if p.Marks() == 0 && !p.Whole {
			*p = t.filled(m.Cell)
		}
		*p = Marks{RuleOut: sudoku.DigitsOf(m.Digit)}.change(*p)
	}
	t.HelpShared = true
	return t.annotate(Noted, t.changesTo(sheet))
}

// Reopen withdraws every claim in some cells, so that a player need not be told which one was wrong.
// The digits that were ruled out are marked again.
type Reopen []sudoku.Cell

func (a Reopen) apply(t *turn) error {
	sheet := t.Sheet()
	for _, c := range a {
		p := &sheet[c].Pencil
		p.Centre, p.RuledOut = p.Centre|p.RuledOut, 0
	}
	return t.annotate(Noted, t.changesTo(sheet))
}

// A Colour is one of the tints that a cell can be given, from 1 to 9. Zero is none.
type Colour uint8

// Paint colours cells, givens too. A colour claims nothing.
type Paint struct {
	Cells  []sudoku.Cell
	Colour Colour
}

func (a Paint) apply(t *turn) error {
	sheet := t.Sheet()
	for _, c := range a.Cells {
		if err := t.Admits(c, 0); err != nil {
			return err
		}
		sheet[c].Colour = a.Colour
	}
	return t.annotate(Coloured, t.changesTo(sheet))
}

// annotate commits changes that touch no digit, and so need no consent.
func (t *turn) annotate(verb Verb, changes []Change) error {
	if len(changes) == 0 {
		return Refusal{Reason: NoChange}
	}
	return t.commit(Event{Verb: verb, Changes: changes})
}
