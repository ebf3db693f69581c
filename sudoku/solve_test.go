package sudoku_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

func TestSolveGivesProjectEulersSum(t *testing.T) {
	for _, a := range []sudoku.Algorithm{sudoku.Fast, sudoku.Backtrack, sudoku.Fewest} {
		sum := 0
		for _, g := range corpus.Grids[sudoku.Grid](t, "euler96.txt") {
			s, n, err := a.Solve(t.Context(), g)
			if n != sudoku.OneSolution || err != nil {
				t.Fatalf("%v: %v has %v, error %v", a, g, n, err)
			}
			sum += 100*int(s[0]) + 10*int(s[1]) + int(s[2])
		}
		if sum != 24702 {
			t.Errorf("%v: sum is %d, want 24702", a, sum)
		}
	}
}
