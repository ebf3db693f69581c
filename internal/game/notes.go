package game

import "github.com/sudokubot/sudokubot/sudoku"

// Marks names pencil marks in one cell.
type Marks struct {
	Cell sudoku.Cell
	// Toggle flips marks. Add and Remove say what is meant, for a player whose
	// view may be out of date.
	Toggle, Add, Remove sudoku.Digits
	// Seen, unless zero, refuses the change if the cell has been written since that revision.
	Seen int
}

// Note changes pencil marks.
type Note []Marks

func (a Note) apply(t *turn) error {
	var named [sudoku.NumCells]bool
	notes := make([]Written, len(a))
	for i, m := range a {
		if err := t.claim(&named, m.Cell); err != nil {
			return err
		}
		q := t.Squares[m.Cell]
		if q.Digit != 0 {
			return Refusal{Reason: IsFilled, Cell: m.Cell, Digit: q.Digit}
		}
		if m.Seen != 0 && q.Origin > m.Seen {
			return Refusal{Reason: Unseen, Cell: m.Cell}
		}
		notes[i] = Written{m.Cell, Writing{Notes: (q.Notes ^ m.Toggle | m.Add) &^ m.Remove}}
	}
	return t.note(Noted, notes)
}

// FillNotes pencils in every candidate of every empty cell.
type FillNotes struct {
	// Seen, unless zero, spares the marks that have been written since that revision.
	Seen int
}

func (a FillNotes) apply(t *turn) error {
	var notes []Written
	for c := range sudoku.NumCells {
		q := t.Squares[c]
		if unseen := a.Seen != 0 && q.Origin > a.Seen && q.Notes != 0; t.Givens[c] == 0 && q.Digit == 0 && !unseen {
			// Only givens count here, so that a mark is waiting if a wrong entry goes.
			notes = append(notes, Written{c, Writing{Notes: t.Givens.Candidates(c)}})
		}
	}
	return t.note(Filled, notes)
}

func (t *turn) note(verb Verb, notes []Written) error {
	var writes []Written
	for _, w := range notes {
		if w.Notes != t.Squares[w.Cell].Notes {
			writes = append(writes, w)
		}
	}
	if len(writes) == 0 {
		return Refusal{Reason: NoChange}
	}
	t.act(verb, writes)
	return nil
}
