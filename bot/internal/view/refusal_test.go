package view

import (
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func TestEveryProblemWithAPasteHasWords(t *testing.T) {
	for problem := sudoku.NoPuzzle; ; problem++ {
		name, err := problem.MarshalText()
		if err != nil {
			return
		}
		if words, ok := (Painter{}).Refusal(&sudoku.ParseError{Problem: problem}); !ok || words == "" {
			t.Errorf("%s has no words", name)
		}
	}
}
