package logic_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// ladderPuzzles returns puzzles of this project's making that use nearly every
// technique between them, with the ratings that Sukaku Explainer 1.15.10 gives them.
func ladderPuzzles(t *testing.T) []ratedPuzzle {
	t.Helper()
	return ratedIn(t, "testdata/ladder.txt")
}

// offTheScale lists the techniques that a rating never uses.
var offTheScale = []logic.Technique{
	logic.FinnedXWing, logic.SashimiXWing, logic.FinnedSwordfish, logic.SashimiSwordfish, logic.FinnedJellyfish, logic.SashimiJellyfish,
	logic.EmptyRectangle, logic.WWing, logic.RemotePairs, logic.SimpleColouring, logic.AvoidableRectangle, logic.HiddenRectangle, logic.ALSXZ,
}

func TestEveryTechniqueIsSoundAndRatedOnTheScale(t *testing.T) {
	sweep(t)
	// No puzzle is known whose walkthrough takes direct claiming: an easier step comes first.
	unused := slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return t == logic.DirectClaiming || slices.Contains(offTheScale, t) })
	for _, p := range ladderPuzzles(t) {
		w, err := logic.Explain(t.Context(), p.grid)
		if err != nil || !w.Solved || w.Rating != p.rating {
			t.Fatalf("%v: got %v, %v; want %v", p.grid, w.Rating, err, p.rating)
		}
		if replay(t, p.grid, w.Steps).Filled() != 81 || w.Steps[hardestStep(w)].Technique != w.Technique {
			t.Errorf("%v: the steps do not fill the grid, or the hardest is not %v", p.grid, w.Technique)
		}
		for _, s := range w.Steps {
			if !slices.Contains(logic.Techniques(), s.Technique) || slices.Contains(offTheScale, s.Technique) {
				t.Errorf("%v is not listed, or not on the scale", s.Technique)
			}
			unused = slices.DeleteFunc(unused, func(t logic.Technique) bool { return t == s.Technique })
		}
		if p.rating < 80 || *whole {
			checkNextHint(t, replay(t, p.grid, w.Steps[:hardestStep(w)]))
		}
	}
	if len(unused) > 0 {
		t.Errorf("no puzzle used %v", unused)
	}
}

func TestRateStopsAtItsLimit(t *testing.T) {
	sweep(t)
	for _, p := range ladderPuzzles(t) {
		if p.rating >= 75 {
			continue
		}
		if got, _, err := logic.NewPosition(p.grid).Rate(t.Context(), p.rating); got != p.rating || err != nil {
			t.Errorf("%v up to its rating: got %v, %v; want %v", p.grid, got, err, p.rating)
		}
		if got, technique, err := logic.NewPosition(p.grid).Rate(t.Context(), p.rating-1); got != logic.Beyond || technique != "" || err != nil {
			t.Errorf("%v up to just below its rating: got %v, %q, %v", p.grid, got, technique, err)
		}
	}
}

// Each step is checked against a solution and refused if it argues from uniqueness.
func TestGridsWithSeveralSolutionsGetOnlyWhatHoldsInAll(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(5, 0))
	for range sample(10, 500) {
		g, err := generate.Puzzle(t.Context(), r, 0, generate.None)
		if err != nil {
			t.Fatal(err)
		}
		g[slices.IndexFunc(g[:], func(d sudoku.Digit) bool { return d != 0 })] = 0
		w, err := logic.Explain(t.Context(), g)
		if err != nil || w.Solved || w.Rating != logic.Beyond {
			t.Fatalf("%v: got %v, solved %v, %v", g, w.Rating, w.Solved, err)
		}
		replay(t, g, w.Steps)
	}
}

func TestAFullGridNeedsNoStep(t *testing.T) {
	w, err := logic.Explain(t.Context(), generate.RandomGrid(rand.New(rand.NewPCG(1, 2))))
	if err != nil || !w.Solved || len(w.Steps) != 0 || w.Rating != 0 {
		t.Errorf("got %+v, %v", w, err)
	}
}

// calls are all the ways into the package.
var calls = map[string]func(context.Context, sudoku.Grid) error{
	"Explain":  func(ctx context.Context, g sudoku.Grid) error { _, err := logic.Explain(ctx, g); return err },
	"Rate":     func(ctx context.Context, g sudoku.Grid) error { _, _, err := logic.Rate(ctx, g); return err },
	"NextHint": func(ctx context.Context, g sudoku.Grid) error { _, err := logic.NextHint(ctx, g); return err },
	"Next":     func(ctx context.Context, g sudoku.Grid) error { _, err := logic.NewPosition(g).Next(ctx); return err },
	"NextTurn": func(ctx context.Context, g sudoku.Grid) error {
		_, err := nextAt(ctx, logic.NewPosition(g), 80)
		return err
	},
	"Walk": func(ctx context.Context, g sudoku.Grid) error { _, err := logic.NewPosition(g).Walk(ctx); return err },
	"Uses": func(ctx context.Context, g sudoku.Grid) error {
		_, err := logic.Uses(ctx, g, logic.XWing, 40)
		return err
	},
	"Judge": func(ctx context.Context, g sudoku.Grid) error {
		_, _, err := logic.NewPosition(g).Judge(ctx, logic.XWing, logic.Candidate{Cell: 80, Digit: 1})
		return err
	},
	"HintAt": func(ctx context.Context, g sudoku.Grid) error { _, err := logic.HintAt(ctx, g, 80); return err },
}

func TestBadGridsAreRefused(t *testing.T) {
	noRoomForNine := sudoku.Grid{1, 2, 3, 4, 5, 6, 7, 8, 0, 17: 9}
	for name, call := range calls {
		for _, g := range []sudoku.Grid{{5, 5}, noRoomForNine} {
			if err := call(t.Context(), g); !errors.Is(err, logic.ErrNoSolution) {
				t.Errorf("%s(%v): got %v, want ErrNoSolution", name, g, err)
			}
		}
		if err := call(t.Context(), sudoku.Grid{10}); err == nil {
			t.Errorf("%s took the digit 10", name)
		}
	}
}

func TestCancellingIsNeverMistakenForBeingStuck(t *testing.T) {
	for name, call := range calls {
		for allowed := range 2 {
			ctx, cancel := context.WithCancel(t.Context())
			pauses := 0
			err := call(sudoku.WithPause(ctx, func() {
				pauses++
				if pauses > allowed {
					cancel()
				}
			}), sudoku.Grid{})
			cancel()
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%s after %d pauses: got %v", name, allowed, err)
			}
		}
	}
}
