package sudoku_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

// disguised returns a transformed copy of each puzzle of a public set, in random order.
func disguised(tb testing.TB, set string) []sudoku.Grid {
	tb.Helper()
	r := rand.New(rand.NewPCG(1, 0))
	grids := corpus.Grids[sudoku.Grid](tb, set+".txt")
	r.Shuffle(len(grids), func(i, j int) { grids[i], grids[j] = grids[j], grids[i] })
	for i, g := range grids {
		grids[i] = corpus.Transform(r, g)
	}
	return grids
}

func TestSolveGivesProjectEulersSum(t *testing.T) {
	for _, a := range algorithms {
		sum := 0
		for _, g := range corpus.Grids[sudoku.Grid](t, "euler96.txt") {
			s, n, err := a.Solve(t.Context(), g)
			if n != sudoku.OneSolution || err != nil {
				t.Fatalf("%v: %v has %v with error %v", a, g, n, err)
			}
			sum += 100*int(s[0]) + 10*int(s[1]) + int(s[2])
		}
		if sum != 24702 {
			t.Errorf("%v: the sum is %d, want 24702", a, sum)
		}
	}
}

func TestSolveOnThePublicSets(t *testing.T) {
	for set, want := range map[string]sudoku.Solutions{
		"17clue":      sudoku.OneSolution,
		"top1465":     sudoku.OneSolution,
		"hardest1106": sudoku.OneSolution,
		"rated":       sudoku.OneSolution,
		"serg":        sudoku.ManySolutions,
	} {
		t.Run(set, func(t *testing.T) {
			for _, g := range disguised(t, set) {
				wantVerdict(t, sudoku.Fast, g, want)
			}
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, a := range algorithms {
		for _, set := range []string{"euler96", "17clue", "top1465", "hardest1106", "serg"} {
			b.Run(a.String()+"/"+set, func(b *testing.B) { benchmarkSolver(b, a, disguised(b, set)) })
		}
	}
	b.Run("fast/impossible", benchmarkImpossible)
}

// benchmarkImpossible solves shuffles of Peter Norvig's impossible puzzle, the first of counts.txt.
func benchmarkImpossible(b *testing.B) {
	impossible := corpus.Grids[sudoku.Grid](b, "counts.txt")[0]
	r := rand.New(rand.NewPCG(1, 0))
	grids := make([]sudoku.Grid, 1000)
	for i := range grids {
		grids[i] = corpus.Transform(r, impossible)
	}
	benchmarkSolver(b, sudoku.Fast, grids)
}

func benchmarkSolver(b *testing.B, a sudoku.Algorithm, grids []sudoku.Grid) {
	b.Helper()
	b.ReportAllocs()
	ctx := b.Context()
	for i := 0; b.Loop(); i++ {
		if _, _, err := a.Solve(ctx, grids[i%len(grids)]); err != nil {
			b.Fatal(err)
		}
	}
}
