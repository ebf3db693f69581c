package store

import (
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestARunCountsEachPuzzleOnceAndStopsAtItsGoal(t *testing.T) {
	onBoth(t, func(t *testing.T, f *fixture) {
		for i, answer := range []struct {
			puzzle sudoku.Digit
			right  bool
			run    int
		}{{1, true, 1}, {1, true, 1}, {1, false, 1}, {2, false, 0}, {2, true, 0}, {3, true, 1}, {4, true, 2}, {5, false, 2}} {
			f.must(f.CountAnswer(f.ctx, "ada", logic.XWing, sudoku.Grid{answer.puzzle}, answer.right, 2))
			if run := got(f.Runs(f.ctx, "ada"))[logic.XWing]; run != answer.run {
				t.Errorf("after answer %d the run is %d, want %d", i, run, answer.run)
			}
		}
	})
}
