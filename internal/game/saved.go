package game

import (
	"cmp"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Saved returns the puzzle with its entries, marks and claims, as an export carries them.
func (s *State) Saved() sudoku.SavedGame {
	saved := sudoku.SavedGame{Givens: s.Givens, Entries: s.Entries(), Rules: s.Rules, Title: s.Title, Setter: s.Setter, Ruleset: s.Ruleset}
	if s.BySetter { // Nothing else says what it is.
		saved.Solution = s.Solution
	}
	for c, q := range s.Squares {
		saved.Marks[c], saved.CornerMarks[c], saved.RuledOut[c], saved.Complete[c] = q.Centre, q.Corner, q.RuledOut, q.Whole
	}
	return saved
}

// Import begins a game, with any progress that came with it. Its player
// counts as playing. The digits are checked as moves are, count for nobody,
// and are not an action to undo.
type Import struct{ Progress sudoku.SavedGame }

func (a Import) apply(t *turn) error {
	t.play()
	var sheet Sheet
	for _, c := range t.Rules.Cells() {
		if saved := &a.Progress; t.Givens[c] == 0 {
			if err := t.Admits(c, sudoku.DigitsOf(saved.Entries[c])); err != nil {
				return err
			}
			out, open := saved.RuledOut[c]&t.Rules.Digits(), t.Rules.Digits()&^saved.RuledOut[c]
			marks := Pencil{Centre: saved.Marks[c] & open, Corner: saved.CornerMarks[c] & open, RuledOut: out, Whole: saved.Complete[c]}
			sheet[c] = Writing{Pencil: marks}.with(saved.Entries[c], t.seat)
		}
	}
	changes := t.changesTo(sheet)
	if r, found := t.firstClash(changes); found {
		return r
	}
	if r, found := t.firstMistake(changes); found {
		r.Reason = WrongImport
		return r
	}
	if len(changes) == 0 {
		return nil
	}
	return t.record(Event{Verb: Imported, Changes: changes})
}

// Overlay returns givens with entries filled into its empty cells.
func Overlay(givens, entries sudoku.Grid) sudoku.Grid {
	for c, d := range entries {
		givens[c] = cmp.Or(givens[c], d)
	}
	return givens
}

// Without returns the digits of board in the cells that givens leaves empty.
func Without(board, givens sudoku.Grid) sudoku.Grid {
	for c, d := range givens {
		if d != 0 {
			board[c] = 0
		}
	}
	return board
}
