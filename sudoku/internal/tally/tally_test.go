package tally

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

// sudoku.Count leaves small counts to a search, so these tests give them to the tally directly.

func TestCountAgreesWithSearch(t *testing.T) {
	// The holes are made to leave unused digits and blank lines, whose symmetries are divided out.
	holes := map[string]func(r *rand.Rand, cell int, digit uint8) bool{
		"scattered":     func(r *rand.Rand, _ int, _ uint8) bool { return r.IntN(5) < 3 },
		"three digits":  func(r *rand.Rand, _ int, d uint8) bool { return d <= 3 || r.IntN(4) == 0 },
		"a band":        func(r *rand.Rand, c int, _ uint8) bool { return c < 27 || r.IntN(4) == 0 },
		"lines, digits": func(_ *rand.Rand, c int, d uint8) bool { return c < 18 || c%9 < 2 || d <= 2 },
	}
	for name, isHole := range holes {
		for seed := range uint64(30) {
			r := rand.New(rand.NewPCG(seed, 0))
			g := fullGrid(t, r)
			for c, d := range g {
				if isHole(r, c, d) {
					g[c] = 0
				}
			}
			if seed%3 == 0 { // Most likely a clash or a dead end.
				g[r.IntN(len(g))] = uint8(1 + r.IntN(9))
			}
			g = corpus.Transform(r, g)
			want, _ := band.Search(t.Context(), &g, math.MaxInt, nil)
			if got, err := Count(t.Context(), &g, nil); err != nil || got.Cmp(big.NewInt(int64(want))) != 0 {
				t.Errorf("%s, seed %d: got %v and error %v, want %d", name, seed, got, err, want)
			}
		}
	}
}

func fullGrid(t *testing.T, r *rand.Rand) (g [81]uint8) {
	t.Helper()
	var start [81]uint8
	for i, d := range r.Perm(9) {
		start[i*10] = uint8(d + 1)
	}
	if found, err := band.Search(t.Context(), &start, 1, &g); found != 1 {
		t.Fatalf("no solution of %v, error %v", start, err)
	}
	return corpus.Transform(r, g)
}

func TestCountGivesThePublishedCounts(t *testing.T) {
	for _, e := range corpus.Entries[[81]uint8](t, "counts.txt") {
		if got, err := Count(t.Context(), &e.Grid, nil); err != nil || got.String() != e.Remark {
			t.Errorf("%v: got %v and error %v, want %s", e.Grid, got, err, e.Remark)
		}
	}
}

func TestSplitsCrossWhenEachCellGetsOneDigit(t *testing.T) {
	for i := 0; i < numSplits; i += 7 {
		rows, crossed := allSplits[i], 0
		for _, columns := range allSplits {
			want := 1
			for cell := range 9 {
				if rows.line(cell/3)&columns.line(cell%3) == 0 {
					want = 0
				}
			}
			if got := rows.probe().crosses(columns); got != want {
				t.Fatalf("%030b crosses %030b: got %d, want %d", rows, columns, got, want)
			}
			crossed += want
		}
		if crossed != 6*6*6 {
			t.Fatalf("%030b crosses %d splits, want one for each order of its three rows", rows, crossed)
		}
	}
}
