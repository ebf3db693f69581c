package play

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/store/storetest"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestAHintKeepsItsStepHoweverLongEachStageTakes(t *testing.T) {
	db, err := store.Open(t.Context(), storetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	givens, _ := sudoku.Parse("000000010400000000020000000000050407008000300001090000300400200050100000000806000")
	s, h := New(db), Hint{asked: sudoku.SavedGame{Givens: givens}}
	h.Game.Solution, _, _ = sudoku.Solve(t.Context(), givens)
	ask := func(q Question, stage Stage, deadline time.Duration) (Hint, error) {
		found := h
		found.Question, s.hints.deadline = q, deadline
		found.Question.Stage = stage
		err := s.findStep(t.Context(), &found)
		return found, err
	}

	hurried, err := ask(Question{Cell: AnyCell}, Where, 0)
	if err != nil || hurried.Step.Technique != logic.Search {
		t.Fatalf("with no time, got %v, %v; want a digit told outright", hurried.Step, err)
	}
	if later, err := ask(hurried.Question, Result, time.Minute); err != nil || !reflect.DeepEqual(later.Step, hurried.Step) {
		t.Errorf("after %v, got %v, %v", hurried.Step, later.Step, err)
	}
	reasoned, _ := ask(Question{Cell: AnyCell}, Where, time.Minute)
	if later, err := ask(reasoned.Question, Result, 0); !errors.Is(err, ErrBusy) {
		t.Errorf("after %v, got %v, %v; want %v", reasoned.Step, later.Step, err, ErrBusy)
	}
}
