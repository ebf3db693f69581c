package play

import (
	"errors"
	"testing"

	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestACheckJudgesNothingThatRestsOnADoubtfulCell(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	// With 17 givens, the solution needs each. Its first row is 693784512.
	saved, err := sudoku.ParseSavedGame("000000010400000000020000000000050407008000300001090000300400200050100000000806000")
	if err != nil {
		t.Fatal(err)
	}
	saved.Entries[0], saved.Entries[1] = 7, 8
	s := New(db)
	if m, err := s.CheckPasted(t.Context(), Caller{}, saved, []sudoku.Cell{0}); err != nil || len(m.Wrong) != 1 || m.Wrong[0] != 1 {
		t.Errorf("with A1 in doubt, got %v, %v; want only A2 wrong", m, err)
	}
	if m, err := s.CheckPasted(t.Context(), Caller{}, saved, []sudoku.Cell{7}); !errors.As(err, new(*Flaw)) {
		t.Errorf("with a given in doubt, got %v, %v; want no verdict", m, err)
	}
}
