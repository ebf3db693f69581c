package scan

import (
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
)

func TestTheSolverChoosesOnlyAmongDoubtfulReadings(t *testing.T) {
	puzzle, err := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		odds     digit.Odds // Of the first cell, which is a 5. A 6 there clashes.
		want     sudoku.Digit
		doubtful []sudoku.Cell
	}{
		"a doubtful 6 gives way":        {digit.Odds{6: 0.8, 5: 0.2}, 5, []sudoku.Cell{0}},
		"a clear 6 stays":               {digit.Odds{6: 0.97, 5: 0.03}, 6, nil},
		"a doubtful 5 stays, in doubt":  {digit.Odds{6: 0.3, 5: 0.7}, 5, []sudoku.Cell{0}},
		"no reading can be solved":      {digit.Odds{6: 0.6, 8: 0.4}, 6, []sudoku.Cell{0}},
		"a letter is read as its digit": {digit.Odds{digit.Other: 0.9, 5: 0.1}, 5, []sudoku.Cell{0}},
	} {
		var odds [sudoku.NumCells]digit.Odds
		for cell, d := range puzzle {
			odds[cell][d] = 1
		}
		odds[0] = c.odds
		want := puzzle
		want[0] = c.want
		if got := choose(t.Context(), &odds); got.Digits != want || !slices.Equal(got.DoubtfulCells(), c.doubtful) {
			t.Errorf("%s: got %v, doubting %v", name, got.Digits, got.DoubtfulCells())
		}
	}
}
