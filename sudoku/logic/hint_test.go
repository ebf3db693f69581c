package logic_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func generated(tb testing.TB, r *rand.Rand, level logic.Level) sudoku.Grid {
	tb.Helper()
	g, err := generate.Puzzle(tb.Context(), r, level, generate.Rotate)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func emptyCell(r *rand.Rand, g sudoku.Grid) sudoku.Cell {
	for {
		if c := sudoku.Cell(r.IntN(len(g))); g[c] == 0 {
			return c
		}
	}
}

func hardestStep(w logic.Walkthrough) int {
	return slices.IndexFunc(w.Steps, func(s logic.Step) bool { return s.Rating == w.Rating })
}

// checkHint replays a hint on its own.
func checkHint(t *testing.T, g sudoku.Grid, h logic.Hint, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	replay(t, g, h.Steps)
	if last := h.Steps[len(h.Steps)-1]; !slices.Equal(last.Place, []logic.Candidate{{Cell: h.Cell, Digit: h.Digit}}) {
		t.Fatalf("%v: the hint for %v ends in %v", g, h.Cell, last)
	}
}

func checkHintAt(t *testing.T, g sudoku.Grid, c sudoku.Cell) {
	t.Helper()
	h, err := logic.HintAt(t.Context(), g, c)
	checkHint(t, g, h, err)
	if h.Cell != c {
		t.Errorf("%v: asked about %v, told about %v", g, c, h.Cell)
	}
	if isSingleAt(g, c) && len(h.Steps) > 1 {
		t.Errorf("%v: %v is a single, but got %v", g, c, h.Steps)
	}
}

func checkNextHint(t *testing.T, g sudoku.Grid) logic.Hint {
	t.Helper()
	h, err := logic.NextHint(t.Context(), g)
	checkHint(t, g, h, err)
	if !all(h.Steps[:len(h.Steps)-1], func(s logic.Step) bool { return len(s.Place) == 0 }) {
		t.Errorf("%v: %v goes on after a digit", g, h.Steps)
	}
	if len(h.Steps) > 1 {
		rating, _, _ := logic.Rate(t.Context(), g)
		if !all(h.Steps[:len(h.Steps)-1], func(s logic.Step) bool { return s.Rating <= max(rating, 30) }) {
			t.Errorf("%v is rated %v, but got %v", g, rating, h.Steps)
		}
	}
	singles := []logic.Technique{logic.FullHouse, logic.HiddenSingle, logic.NakedSingle}
	for c := range sudoku.NumCells {
		if isSingleAt(g, c) && !slices.Contains(singles, h.Steps[0].Technique) {
			t.Fatalf("%v: %v is a single, but got %v", g, c, h.Steps)
		}
	}
	return h
}

func isSingleAt(g sudoku.Grid, c sudoku.Cell) bool {
	for _, h := range c.Houses() {
		left := g.Candidates(c)
		for _, other := range h.Cells() {
			if other != c {
				left &^= g.Candidates(other)
			}
		}
		if left != 0 {
			return true
		}
	}
	return g.Candidates(c).Len() == 1
}

func TestHintsAloneSolveGeneratedPuzzles(t *testing.T) {
	sweep(t)
	for _, level := range logic.Levels() {
		r := rand.New(rand.NewPCG(1, uint64(level)))
		for range sample(4, 300) {
			g := generated(t, r, level)
			w, _ := logic.Explain(t.Context(), g)
			// A digit that has been filled in counts as a given, and so may spoil an argument from uniqueness.
			spoilable := slices.ContainsFunc(w.Steps, func(s logic.Step) bool { return s.Escapes != nil })
			for g.Filled() < len(g) {
				if r.IntN(20) == 0 {
					checkHintAt(t, g, emptyCell(r, g))
				}
				h := checkNextHint(t, g)
				for _, s := range h.Steps {
					if s.Rating.Level() > level && !spoilable {
						t.Errorf("%v: a %v puzzle got the hint %v", g, level, h.Steps)
					}
				}
				g[h.Cell] = h.Digit
			}
		}
	}
}

// A spyTB notes a failure in place of reporting it.
type spyTB struct{ testing.TB }

func (spyTB) Fatalf(string, ...any) { panic(spyTB{}) }

func replays(t *testing.T, g sudoku.Grid, steps []logic.Step) (ok bool) {
	t.Helper()
	defer func() {
		if cause := recover(); cause != nil && cause != (spyTB{}) {
			panic(cause)
		}
	}()
	replay(spyTB{t}, g, steps)
	return true
}

func TestHintsHaveNothingToSpare(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(2, 0))
	tried := 0
	for i := range sample(30, 900) {
		g := generated(t, r, logic.Hard+logic.Level(i%3))
		w, _ := logic.Explain(t.Context(), g)
		g = replay(t, g, w.Steps[:hardestStep(w)])
		steps := checkNextHint(t, g).Steps
		for j, s := range steps {
			for k := range s.Eliminate {
				fewer := slices.Clone(steps)
				fewer[j].Eliminate = slices.Delete(slices.Clone(s.Eliminate), k, k+1)
				if len(s.Eliminate) == 1 {
					fewer = slices.Delete(fewer, j, j+1)
				}
				tried++
				if replays(t, g, fewer) {
					t.Errorf("%v: %v does not need to eliminate %v", g, steps, s.Eliminate[k])
				}
			}
		}
	}
	if tried == 0 {
		t.Error("no hint had an elimination")
	}
}

func TestTheSameGridGetsTheSameHint(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	for _, level := range logic.Levels() {
		g := generated(t, r, level)
		c := emptyCell(r, g)
		first, _ := logic.HintAt(t.Context(), g, c)
		if again, err := logic.HintAt(t.Context(), g, c); err != nil || !reflect.DeepEqual(first, again) {
			t.Errorf("%v: got %v, then %v, %v", g, first.Steps, again.Steps, err)
		}
	}
}

func TestHintsSayWhyThereIsNone(t *testing.T) {
	full := generate.RandomGrid(rand.New(rand.NewPCG(1, 2)))
	if _, err := logic.NextHint(t.Context(), full); !errors.Is(err, logic.ErrFilled) {
		t.Errorf("a full grid: got %v", err)
	}
	if _, err := logic.HintAt(t.Context(), sudoku.Grid{5}, 0); !errors.Is(err, logic.ErrFilled) {
		t.Errorf("a filled cell: got %v", err)
	}
	if _, err := logic.NextHint(t.Context(), sudoku.Grid{5}); !errors.Is(err, logic.ErrStuck) {
		t.Errorf("a grid with one given: got %v", err)
	}
	if _, err := logic.HintAt(t.Context(), sudoku.Grid{}, sudoku.NumCells); err == nil || errors.Is(err, logic.ErrFilled) {
		t.Errorf("a cell off the grid: got %v", err)
	}
}
