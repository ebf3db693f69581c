package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
)

// allGrids is the number of full grids, as Felgenhauer and Jarvis first computed it.
var allGrids, _ = new(big.Int).SetString("6670903752021072936960", 10)

// countOneByOne is the oracle: it tries each candidate of the cell that has the fewest.
func countOneByOne(g sudoku.Grid) (n int64) {
	best, fewest := sudoku.NumCells, 10
	for c := sudoku.Cell(0); c < sudoku.NumCells && fewest > 1; c++ {
		if g[c] != 0 {
			continue
		}
		if n := g.Candidates(c).Len(); n < fewest {
			best, fewest = c, n
		}
	}
	if best == sudoku.NumCells {
		return 1
	}
	for d := range g.Candidates(best).All() {
		g[best] = d
		n += countOneByOne(g)
	}
	return n
}

// someGivens returns n random cells of a random full grid.
func someGivens(r *rand.Rand, n int) (g sudoku.Grid) {
	full := generate.RandomGrid(r)
	for _, c := range r.Perm(len(g))[:n] {
		g[c] = full[c]
	}
	return g
}

func mustCount(tb testing.TB, g sudoku.Grid) *big.Int {
	tb.Helper()
	n, err := sudoku.Count(tb.Context(), g)
	if err != nil {
		tb.Fatalf("%v: %v", g, err)
	}
	return n
}

func TestCountAgreesWithTheOracle(t *testing.T) {
	var none, one, few, many int
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := someGivens(r, []int{27, 30, 36, 50}[seed%4])
		for _, c := range r.Perm(len(g))[:seed%3] { // These may be wrong, but do not clash.
			for d := range g.Candidates(sudoku.Cell(c)).All() {
				g[c] = d
			}
		}
		want := countOneByOne(g)
		if got := mustCount(t, g); got.Cmp(big.NewInt(want)) != 0 {
			t.Errorf("seed %d: %v has %v solutions, want %d", seed, g, got, want)
		}
		switch {
		case want == 0:
			none++
		case want == 1:
			one++
		case want < 1000:
			few++
		default:
			many++
		}
	}
	if min(none, one, few, many) < 3 {
		t.Errorf("grids with no, one, few and many solutions number %d, %d, %d and %d: too few of a kind", none, one, few, many)
	}
}

func TestCountGivesThePublishedCounts(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, e := range corpus.Entries[sudoku.Grid](t, "counts.txt") {
		g := corpus.Transform(r, e.Grid)
		if got := mustCount(t, g); got.String() != e.Remark {
			t.Errorf("%v has %v solutions, want %s", g, got, e.Remark)
		}
	}
}

// Givens within one house only name digits, so each takes an even share of all grids.
func TestCountOfNearlyEmptyGrids(t *testing.T) {
	for _, test := range []struct {
		house  sudoku.House
		givens int64
	}{{sudoku.Row.House(4), 1}, {sudoku.Column.House(2), 2}} {
		var g sudoku.Grid
		for i := range test.givens {
			g[test.house.Cells()[i]] = sudoku.Digit(9 - i)
		}
		want := new(big.Int).Quo(allGrids, new(big.Int).MulRange(10-test.givens, 9))
		if got := mustCount(t, g); got.Cmp(want) != 0 {
			t.Errorf("%v has %v solutions, want %v", g, got, want)
		}
	}
}

func TestCountIsTheSumOverACellsCandidates(t *testing.T) {
	for seed := range uint64(6) {
		r := rand.New(rand.NewPCG(seed, 1))
		g := someGivens(r, 15+int(seed))
		c := sudoku.Cell(r.IntN(len(g)))
		g[c] = 0
		want, sum := mustCount(t, g), new(big.Int)
		for d := range g.Candidates(c).All() {
			g[c] = d
			sum.Add(sum, mustCount(t, corpus.Transform(r, g))) // The disguise must not matter either.
		}
		if sum.Cmp(want) != 0 {
			t.Errorf("seed %d: the candidates of %v in %v have %v solutions, want %v", seed, c, g, sum, want)
		}
	}
}

func TestCountOfClashingGivensIsZero(t *testing.T) {
	for _, peer := range sudoku.Cell(40).Peers() {
		var g sudoku.Grid
		g[40], g[peer] = 5, 5
		if got := mustCount(t, g); got.Sign() != 0 {
			t.Errorf("%v has %v solutions", g, got)
		}
	}
}

func TestCountNamesADigitOverNine(t *testing.T) {
	n, err := sudoku.Count(t.Context(), sudoku.Grid{22: 10})
	if n.Sign() != 0 || err == nil || !strings.Contains(err.Error(), "C5") {
		t.Errorf("got %v and error %v, want 0 and an error that names C5", n, err)
	}
}

func TestCountUpToIsTheLesserOfCountAndLimit(t *testing.T) {
	for _, givens := range []int{81, 30, 24, 18} {
		g := someGivens(rand.New(rand.NewPCG(2, 0)), givens)
		count := mustCount(t, g).Int64()
		for _, limit := range []int64{-1, 0, 1, 2, 999, 1000, 1001, count / 2, count - 1, count, count + 1} {
			arg := big.NewInt(limit)
			got, err := sudoku.CountUpTo(t.Context(), g, arg)
			if want := max(0, min(count, limit)); err != nil || got.Cmp(big.NewInt(want)) != 0 {
				t.Errorf("%v up to %d: got %v and error %v, want %d", g, limit, got, err, want)
			}
			if got == arg || arg.Int64() != limit {
				t.Errorf("%v up to %d: the limit is shared or changed", g, limit)
			}
		}
	}
}

// An impatient context ends when it has been asked a given number of times, which measures work without a clock.
type impatient struct {
	context.Context
	cancel context.CancelFunc
	asks   int
}

func newImpatient(t *testing.T, asks int) *impatient {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	return &impatient{ctx, cancel, asks}
}

func (c *impatient) Err() error {
	if c.asks--; c.asks < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

func TestCountUpToHandlesHugeLimits(t *testing.T) {
	const patience = 1 << 30
	asksUpTo := func(limit, want *big.Int) int {
		ctx := newImpatient(t, patience)
		if got, err := sudoku.CountUpTo(ctx, sudoku.Grid{}, limit); err != nil || got.Cmp(want) != 0 {
			t.Errorf("up to %v: got %v and error %v, want %v", limit, got, err, want)
		}
		return patience - ctx.asks
	}
	part := new(big.Int).Lsh(big.NewInt(1), 66)
	if early, whole := asksUpTo(part, part), asksUpTo(new(big.Int).Lsh(part, 200), allGrids); early >= whole {
		t.Errorf("counting up to %v took %d steps, and counting all %d", part, early, whole)
	}
}

func TestCancelledCountIsAGrowingLowerBound(t *testing.T) {
	g := someGivens(rand.New(rand.NewPCG(3, 0)), 16)
	count, before := mustCount(t, g), new(big.Int)
	for asks := 0; ; asks += 1 + asks/2 {
		got, err := sudoku.Count(newImpatient(t, asks), g)
		if err == nil && got.Cmp(count) == 0 {
			break
		}
		if !errors.Is(err, context.Canceled) || got.Cmp(before) < 0 || got.Cmp(count) > 0 {
			t.Fatalf("after %d steps: got %v and error %v, want a cancelled count from %v to %v", asks, got, err, before, count)
		}
		before = got
	}
	if before.Int64() < count.Int64()/10 {
		t.Errorf("the best lower bound is %v of %v", before, count)
	}
}

func BenchmarkCountPublic(b *testing.B) {
	grids := corpus.Grids[sudoku.Grid](b, "counts.txt")
	b.ReportAllocs()
	for b.Loop() {
		for _, g := range grids {
			mustCount(b, g)
		}
	}
}

func BenchmarkCountSparse(b *testing.B) {
	for _, givens := range []int{0, 4, 8, 12, 16, 20, 24} {
		b.Run(fmt.Sprintf("givens=%d", givens), func(b *testing.B) {
			g := someGivens(rand.New(rand.NewPCG(uint64(givens), 0)), givens)
			b.ReportAllocs()
			for b.Loop() {
				mustCount(b, g)
			}
		})
	}
}
