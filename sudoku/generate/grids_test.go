package generate

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

// checkFull fails the test unless g is a solved grid that starts with first, where that is not 0.
func checkFull(t *testing.T, g sudoku.Grid, first sudoku.Digit) {
	t.Helper()
	for h := range sudoku.NumHouses {
		var seen sudoku.Digits
		for _, c := range h.Cells() {
			seen |= sudoku.DigitsOf(g[c])
		}
		if seen != sudoku.AllDigits {
			t.Fatalf("%v holds only %v in %v", g, seen, h)
		}
	}
	if first != 0 && g[0] != first {
		t.Fatalf("%v does not start with %v", g, first)
	}
}

// checkEven fails the test if some cell favours some digit, or favours repeating its digit from one grid to the next.
func checkEven(t *testing.T, next func() sudoku.Grid) {
	t.Helper()
	const grids = 9000
	var seen [sudoku.NumCells][10]float64 // Index 0 counts the repeats.
	before := next()
	for range grids {
		g := next()
		for c, d := range g {
			seen[c][d]++
			if d == before[c] {
				seen[c][0]++
			}
		}
		before = g
	}
	deviation := math.Sqrt(grids * 8 / 81.0)
	for c, counts := range seen {
		for d, n := range counts {
			if math.Abs(n-grids/9) > 6*deviation {
				t.Errorf("%v: count %d is %v in %d grids, want about a ninth", sudoku.Cell(c), d, n, grids)
			}
		}
	}
}

func TestRandomGridsAreFullAndDistinct(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	seen := make(map[sudoku.Grid]bool)
	for i := range 5000 {
		g := RandomGrid(r)
		checkFull(t, g, 0)
		if seen[g] {
			t.Fatalf("grid %d repeats %v", i, g)
		}
		seen[g] = true
	}
}

func TestRandomGridDependsOnlyOnItsSource(t *testing.T) {
	a, b := rand.New(rand.NewPCG(3, 4)), rand.New(rand.NewPCG(3, 4))
	for i := range 100 {
		if got, want := RandomGrid(a), RandomGrid(b); got != want {
			t.Fatalf("grid %d is %v, then %v", i, want, got)
		}
	}
}

func TestRandomGridsFavourNoDigit(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	checkEven(t, func() sudoku.Grid { return RandomGrid(r) })
}

func TestFullGridsPanicOnMisuse(t *testing.T) {
	for name, misuse := range map[string]func(){
		"NewTransforms from 10": func() { NewTransforms(0, 10) },
		"At past the end":       func() { s := NewTransforms(0, 9); s.At(s.Len()) },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if _, explained := recover().(string); !explained {
					t.Error("no panic with a message")
				}
			}()
			misuse()
		})
	}
}

func BenchmarkRandomGrid(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	b.ReportAllocs()
	for b.Loop() {
		RandomGrid(r)
	}
}
