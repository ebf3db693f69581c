package generate_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var partners = map[generate.Symmetry]func(row, column int) sudoku.Cell{
	generate.Rotate: func(row, column int) sudoku.Cell { return sudoku.CellAt(8-row, 8-column) },
	generate.Mirror: func(row, column int) sudoku.Cell { return sudoku.CellAt(row, 8-column) },
	generate.None:   sudoku.CellAt,
}

// sweep marks a test that goes through many puzzles. It runs beside the others, and not in a short run.
func sweep(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("goes through many puzzles")
	}
	t.Parallel()
}

func seededPuzzle(tb testing.TB, seed uint64, level logic.Level, s generate.Symmetry) sudoku.Grid {
	tb.Helper()
	p, err := generate.Puzzle(tb.Context(), rand.New(rand.NewPCG(seed, uint64(level))), level, s)
	if err != nil {
		tb.Fatalf("seed %d: %v", seed, err)
	}
	return p
}

func TestPuzzlesKeepTheirPromises(t *testing.T) {
	sweep(t)
	for level := range logic.Master + 1 {
		for s, partner := range partners {
			t.Run(fmt.Sprint(level, "/", s), func(t *testing.T) {
				for seed := range uint64(12) {
					p := seededPuzzle(t, seed, level, s)
					// The plain solver shares no code with the search that dug the holes.
					if _, n, _ := sudoku.Fewest.Solve(t.Context(), p); n != sudoku.OneSolution {
						t.Errorf("seed %d: %v does not have exactly one solution", seed, p)
					}
					for c := range sudoku.NumCells {
						if other := partner(c.Row(), c.Column()); (p[c] == 0) != (p[other] == 0) {
							t.Errorf("seed %d: %v gives just one of %v and %v", seed, p, c, other)
						}
					}
					if level == logic.Easy && p.Filled() < 36 {
						t.Errorf("seed %d: %v has %d givens, want at least 36", seed, p, p.Filled())
					}
					if level == 0 {
						continue
					}
					if rating, _, err := logic.Rate(t.Context(), p); err != nil || rating.Level() != level || rating >= 75 {
						t.Errorf("seed %d: %v is rated %v, %v", seed, p, rating, err)
					}
				}
			})
		}
	}
}

func TestUnratedPuzzlesHaveNoSpareGiven(t *testing.T) {
	for seed := range uint64(10) {
		p := seededPuzzle(t, seed, 0, generate.None)
		for c, d := range p {
			fewer := p
			fewer[c] = 0
			if _, n, _ := sudoku.Solve(t.Context(), fewer); d != 0 && n != sudoku.ManySolutions {
				t.Errorf("seed %d: %v does not need %v", seed, p, sudoku.Cell(c))
			}
		}
	}
}

func TestPuzzleDependsOnlyOnTheSeed(t *testing.T) {
	for level := range logic.Master + 1 {
		first := seededPuzzle(t, 1, level, generate.Rotate)
		if again := seededPuzzle(t, 1, level, generate.Rotate); again != first {
			t.Errorf("%v: one seed gave %v and %v", level, first, again)
		}
		if seededPuzzle(t, 2, level, generate.Rotate) == first {
			t.Errorf("%v: two seeds gave %v", level, first)
		}
	}
}

// A date's daily comes from a seed. Change the hash only along with a change that is meant to alter every daily.
func TestSeededClassicPuzzlesStayTheSame(t *testing.T) {
	const want = "8f6a0b9f4e019055"
	hash := sha256.New()
	for level := range logic.Master + 1 {
		for s := range generate.None + 1 {
			fmt.Fprintln(hash, seededPuzzle(t, uint64(s), level, s))
		}
	}
	if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
		t.Errorf("got the hash %s, want %s", got, want)
	}
}

// A cancellingSource cancels a context once it is first drawn from.
type cancellingSource struct {
	rand.Source
	cancel context.CancelFunc
}

func (s cancellingSource) Uint64() uint64 {
	s.cancel()
	return s.Source.Uint64()
}

func TestPuzzleStopsWhenCancelled(t *testing.T) {
	for level := range logic.Master + 1 {
		ctx, cancel := context.WithCancel(t.Context())
		r := rand.New(cancellingSource{rand.NewPCG(1, 2), cancel})
		if p, err := generate.Puzzle(ctx, r, level, generate.None); !errors.Is(err, context.Canceled) || p.Filled() != 0 {
			t.Errorf("%v: got %v, %v; want no puzzle and the context's error", level, p, err)
		}
	}
}

func TestPuzzleRefusesUnknownChoices(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	if _, err := generate.Puzzle(t.Context(), r, logic.Master+1, generate.None); err == nil {
		t.Error("an unknown level was accepted")
	}
	if _, err := generate.Puzzle(t.Context(), r, logic.Easy, generate.None+1); err == nil {
		t.Error("an unknown symmetry was accepted")
	}
}

func TestSymmetryNames(t *testing.T) {
	if got, want := fmt.Sprint(generate.Rotate, generate.Mirror, generate.None, generate.None+1), "rotate mirror none Symmetry(3)"; got != want {
		t.Errorf("the names are %q, want %q", got, want)
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for level := range logic.Master + 1 {
		for s := range generate.None + 1 {
			b.Run(fmt.Sprint(level, "/", s), func(b *testing.B) {
				var seed uint64
				givens := 0
				for b.Loop() {
					seed++
					givens += seededPuzzle(b, seed, level, s).Filled()
				}
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "puzzles/s")
				b.ReportMetric(float64(givens)/float64(b.N), "givens")
			})
		}
	}
}

func ExamplePuzzle() {
	ctx := context.Background()
	p, err := generate.Puzzle(ctx, rand.New(rand.NewPCG(1, 2)), logic.Hard, generate.Rotate)
	if err != nil {
		fmt.Println(err)
		return
	}
	rating, _, err := logic.Rate(ctx, p)
	fmt.Println(rating.Level(), err)
	// Output: hard <nil>
}
