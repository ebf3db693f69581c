package band

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

// A budget is a context that ends once it has been asked so many times.
// It bounds a search by its guesses, where a deadline would depend on the machine.
type budget struct {
	context.Context
	asks int
}

func guessBudget(t *testing.T, guesses int) *budget {
	return &budget{t.Context(), 1 + guesses/pollEvery}
}

func (b *budget) Err() error {
	if b.asks--; b.asks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

// wantPrompt wants shuffles of g to show so many solutions, up to two, within a few thousand guesses.
func wantPrompt(t *testing.T, g [81]uint8, shuffles, want int) {
	t.Helper()
	r := rand.New(rand.NewPCG(1, 0))
	for range shuffles {
		g = corpus.Transform(r, g)
		if found, err := Search(guessBudget(t, 4000), &g, 2, nil); found != want || err != nil {
			t.Fatalf("%v: found %d with error %v, want %d", g, found, err, want)
		}
	}
}

// These grids were drawn at random. Without probing, some shuffles of each overrun the budget.
func TestSearchDoesNotStallOnSparseGrids(t *testing.T) {
	for text, want := range map[string]int{
		"...........6..3......8..9....1...........2..................7....3.49...94.3.....": 0,
		"........478...................1.....9......233.2..8..9...2..3...........2.....9..": 0,
		".......52................4.761...9...............71.35..........58...3....7.6....": 2,
		"........83.....4........2...9.......2......6.............54...2.........6...91.3.": 2,
	} {
		wantPrompt(t, corpus.Grid[[81]uint8](t, text), 100, want)
	}
}

func TestSearchDoesNotStallOnThePublicCounts(t *testing.T) {
	for _, e := range corpus.Entries[[81]uint8](t, "counts.txt") {
		wantPrompt(t, e.Grid, 10, min(countOf(t, e), 2))
	}
}

func TestSearchFindsEachSolutionOnce(t *testing.T) {
	for _, e := range corpus.Entries[[81]uint8](t, "counts.txt") {
		const limit = 5000
		want := min(countOf(t, e), limit)
		if found, err := Search(t.Context(), &e.Grid, limit, nil); found != want || err != nil {
			t.Errorf("%v: found %d with error %v, want %d", e.Grid, found, err, want)
		}
	}
}

func countOf(t *testing.T, e corpus.Entry[[81]uint8]) int {
	t.Helper()
	n, err := strconv.Atoi(e.Remark)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestProbingKeepsEverySolution(t *testing.T) {
	var full [81]uint8
	if found, err := Search(t.Context(), &full, 1, &full); found != 1 {
		t.Fatalf("the empty grid gave %d solutions and error %v", found, err)
	}
	narrowed := 0
	for seed := range uint64(100) {
		var g [81]uint8
		for _, c := range rand.New(rand.NewPCG(seed, 0)).Perm(81)[:32] {
			g[c] = full[c]
		}
		want, _ := Search(t.Context(), &g, math.MaxInt, nil)

		s := search{bias: freshBias, limit: math.MaxInt}
		var b board
		b.load(&g)
		propagate(&b, &b, &s.bias, 0, 0)
		before := b
		if !s.probe(&b) {
			t.Fatalf("seed %d: probing refuted a grid with %d solutions", seed, want)
		}
		if b != before {
			narrowed++
		}
		if err := s.explore(t.Context(), &b, 0, 0); s.found != want || err != nil {
			t.Errorf("seed %d: found %d after probing with error %v, want %d", seed, s.found, err, want)
		}
	}
	if narrowed == 0 {
		t.Error("probing never removed a candidate")
	}
}

func TestSearchStopsAtItsLimit(t *testing.T) {
	for _, limit := range []int{-1, 0, 1, 2, 1000} {
		if found, err := Search(t.Context(), new([81]uint8), limit, nil); found != max(limit, 0) || err != nil {
			t.Errorf("limit %d: found %d with error %v", limit, found, err)
		}
	}
}

func TestSearchStopsMidwayWithItsContext(t *testing.T) {
	found, err := Search(guessBudget(t, 1000), new([81]uint8), math.MaxInt, nil)
	if found == 0 || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("found %d with error %v, want some and %v", found, err, context.DeadlineExceeded)
	}
}
