package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

var algorithms = []sudoku.Algorithm{sudoku.Fast, sudoku.Backtrack, sudoku.Fewest}

// shiftedGrid returns a full grid in which each row is the first one, shifted.
func shiftedGrid() (g sudoku.Grid) {
	for c := range sudoku.NumCells {
		g[c] = sudoku.Digit((c.Row()*3+c.Row()/3+c.Column())%9 + 1)
	}
	return g
}

// mixedGrid returns 24 to 45 cells of a random full grid. A third of the time it
// adds a wrong digit that clashes with none of them.
func mixedGrid(tb testing.TB, r *rand.Rand) (g sudoku.Grid) {
	tb.Helper()
	var start sudoku.Grid
	for _, box := range []int{0, 4, 8} { // These share no house, so any digits fit.
		for i, d := range r.Perm(9) {
			start[sudoku.Box.House(box).Cells()[i]] = sudoku.Digit(d + 1)
		}
	}
	full, _, err := sudoku.Fewest.Solve(tb.Context(), start)
	if err != nil {
		tb.Fatal(err)
	}
	cells := r.Perm(81)
	for _, c := range cells[:24+r.IntN(22)] {
		g[c] = full[c]
	}
	if c := sudoku.Cell(cells[80]); r.IntN(3) == 0 {
		for d := range (g.Candidates(c) &^ sudoku.DigitsOf(full[c])).All() {
			g[c] = d
		}
	}
	return g
}

// wantVerdict checks what a says of g, and that its solution is one.
func wantVerdict(t *testing.T, a sudoku.Algorithm, g sudoku.Grid, want sudoku.Solutions) {
	t.Helper()
	solution, got, err := a.Solve(t.Context(), g)
	if got != want || err != nil {
		t.Errorf("%v: %v has %v with error %v, want %v", a, g, got, err, want)
		return
	}
	if want == sudoku.NoSolution {
		if solution != (sudoku.Grid{}) {
			t.Errorf("%v: %v has no solution, yet got %v", a, g, solution)
		}
		return
	}
	_, wrong := solution.Clash()
	for c, d := range solution {
		wrong = wrong || d < 1 || d > 9 || g[c] != 0 && g[c] != d
	}
	if wrong {
		t.Errorf("%v: %v does not solve %v", a, solution, g)
	}
}

func TestSolversAgreeWithTheOracle(t *testing.T) {
	seen := map[sudoku.Solutions]int{}
	for seed := range uint64(2000) {
		g := mixedGrid(t, rand.New(rand.NewPCG(seed, 0)))
		_, want, err := sudoku.Fewest.Solve(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		seen[want]++
		wantVerdict(t, sudoku.Fast, g, want)
		if seed%4 == 0 && g.Filled() > 30 {
			wantVerdict(t, sudoku.Backtrack, g, want)
			wantVerdict(t, sudoku.Fewest, g, want)
		}
	}
	for n := range sudoku.ManySolutions + 1 {
		if seen[n] < 100 {
			t.Errorf("only %d grids had %v, want 100 or more", seen[n], n)
		}
	}
}

func TestSolveTakesEmptyAndFullGrids(t *testing.T) {
	swapped := shiftedGrid()
	swapped[0], swapped[1] = swapped[1], swapped[0]
	var ones sudoku.Grid
	for c := range ones {
		ones[c] = 1
	}
	for _, a := range algorithms {
		wantVerdict(t, a, sudoku.Grid{}, sudoku.ManySolutions)
		wantVerdict(t, a, shiftedGrid(), sudoku.OneSolution)
		wantVerdict(t, a, swapped, sudoku.NoSolution)
		wantVerdict(t, a, ones, sudoku.NoSolution)
	}
}

func TestClashingGivensHaveNoSolution(t *testing.T) {
	for _, a := range algorithms {
		for h := range sudoku.NumHouses {
			for cells := range 1 << 9 { // Every choice of two or more of the house's cells.
				if cells&(cells-1) == 0 {
					continue
				}
				var g sudoku.Grid
				for i, c := range h.Cells() {
					g[c] = sudoku.Digit(cells>>i&1) * sudoku.Digit(h%9+1)
				}
				wantVerdict(t, a, g, sudoku.NoSolution)
			}
		}
	}
}

func TestSolveNamesADigitOverNine(t *testing.T) {
	for _, a := range algorithms {
		for _, g := range []sudoku.Grid{{}, shiftedGrid()} {
			for d := 10; d < 256; d++ {
				g[sudoku.CellAt(2, 4)] = sudoku.Digit(d)
				if _, _, err := a.Solve(t.Context(), g); err == nil || !strings.Contains(err.Error(), "C5") {
					t.Fatalf("%v: with %d in C5 the error is %v, want one that names C5", a, d, err)
				}
			}
		}
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, a := range algorithms {
		for _, g := range []sudoku.Grid{{}, shiftedGrid(), {1, 1}} {
			if _, _, err := a.Solve(ctx, g); !errors.Is(err, context.Canceled) {
				t.Errorf("%v: the error for %v is %v, want %v", a, g, err, context.Canceled)
			}
		}
	}
}

func TestSolveAllocatesNothing(t *testing.T) {
	ctx := t.Context()
	for _, g := range []sudoku.Grid{{}, shiftedGrid(), {1, 1}} {
		if n := testing.AllocsPerRun(10, func() { sudoku.Solve(ctx, g) }); n != 0 {
			t.Errorf("%v takes %v allocations, want 0", g, n)
		}
	}
}

func TestSolveIsSafeForConcurrentUse(t *testing.T) {
	var group sync.WaitGroup
	for seed := range uint64(8) {
		g := mixedGrid(t, rand.New(rand.NewPCG(seed, 1)))
		want, _, _ := sudoku.Solve(t.Context(), g)
		group.Go(func() {
			for range 200 {
				if got, _, _ := sudoku.Solve(t.Context(), g); got != want {
					t.Errorf("seed %d: got %v, want %v as before", seed, got, want)
				}
			}
		})
	}
	group.Wait()
}

func TestAlgorithmNames(t *testing.T) {
	if got, want := fmt.Sprint(sudoku.Fast, sudoku.Backtrack, sudoku.Fewest, sudoku.Algorithm(3)), "fast backtrack fewest Algorithm(3)"; got != want {
		t.Errorf("the names are %q, want %q", got, want)
	}
	if _, _, err := sudoku.Algorithm(3).Solve(t.Context(), sudoku.Grid{}); err == nil {
		t.Error("an unknown algorithm solved a grid")
	}
}

func FuzzSolve(f *testing.F) {
	f.Add(uint64(0), uint8(0), uint8(0))
	f.Add(uint64(1), uint8(40), uint8(5))
	f.Fuzz(func(t *testing.T, seed uint64, cell, digit uint8) {
		g := mixedGrid(t, rand.New(rand.NewPCG(seed, 0)))
		g[cell%81] = sudoku.Digit(digit % 10)
		_, want, _ := sudoku.Fewest.Solve(t.Context(), g)
		wantVerdict(t, sudoku.Fast, g, want)
	})
}
