package logic_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var whole = flag.Bool("whole", false, "test on much more of the public sets, and on many more generated puzzles")

// sample returns how many cases to try: quick, unless the whole was asked for.
func sample(quick, thorough int) int {
	if *whole {
		return thorough
	}
	return quick
}

// sweep marks a test that goes through many puzzles. It runs beside the others, and not in a short run.
func sweep(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("goes through many puzzles")
	}
	t.Parallel()
}

type ratedPuzzle struct {
	grid   sudoku.Grid
	rating logic.Rating
}

// ratedIn reads a file with a puzzle and its rating on each line.
func ratedIn(tb testing.TB, path string) (puzzles []ratedPuzzle) {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		fields := strings.Fields(line)
		puzzles = append(puzzles, ratedPuzzle{corpus.Grid[sudoku.Grid](tb, fields[0]), tenths(tb, fields[1])})
	}
	return puzzles
}

// ownRated returns every nth of the puzzles that this project generated and Sukaku Explainer 1.15.10 rated.
func ownRated(tb testing.TB, n int) []ratedPuzzle {
	tb.Helper()
	return everyNth(ratedIn(tb, "testdata/rated.txt"), n)
}

// bankRated returns every nth of the public puzzles, and skips the test if they are not there.
func bankRated(tb testing.TB, n int) (puzzles []ratedPuzzle) {
	tb.Helper()
	for _, e := range everyNth(corpus.Entries[sudoku.Grid](tb, "rated.txt"), n) {
		puzzles = append(puzzles, ratedPuzzle{e.Grid, tenths(tb, e.Remark)})
	}
	return puzzles
}

func everyNth[T any](items []T, n int) (some []T) {
	for i := 0; i < len(items); i += n {
		some = append(some, items[i])
	}
	return some
}

func tenths(tb testing.TB, rating string) logic.Rating {
	tb.Helper()
	n, err := strconv.Atoi(strings.Replace(rating, ".", "", 1))
	if err != nil {
		tb.Fatal(err)
	}
	return logic.Rating(n)
}

type tally struct{ agreed, of int }

func (t *tally) add(agreed bool) {
	t.of++
	if agreed {
		t.agreed++
	}
}

func TestRatingsAgreeWithSukakuExplainer(t *testing.T) {
	t.Parallel()
	stride := 1
	if testing.Short() {
		stride = 23
	}
	for _, p := range ownRated(t, stride) {
		if got, _, err := logic.Rate(t.Context(), p.grid); got != p.rating || err != nil {
			t.Errorf("%v: got %v, %v; want %v", p.grid, got, err, p.rating)
		}
	}
}

func TestRatingsAgreeWithThePuzzleBank(t *testing.T) {
	sweep(t)
	var finished, level, low, middle, high tally
	for _, p := range bankRated(t, sample(71, 1)) {
		w, err := logic.Explain(t.Context(), p.grid)
		if err != nil {
			t.Fatal(err)
		}
		end := replay(t, p.grid, w.Steps)
		if p.rating < 90 {
			finished.add(w.Solved && end.Filled() == 81)
		}
		level.add(w.Rating.Level() == p.rating.Level())
		switch exact := w.Rating == p.rating; {
		case p.rating <= 44:
			low.add(exact)
		case p.rating < 80:
			middle.add(exact)
		default:
			high.add(exact)
		}
	}
	for _, m := range []struct {
		name    string
		got     tally
		percent int
	}{
		{"finished, under 9.0", finished, 100},
		{"same level", level, 100},
		{"exact, up to 4.4", low, 100},
		{"exact, 4.5 to 7.9", middle, 98},
		{"exact, 8.0 and up", high, 96},
	} {
		t.Logf("%s: %d of %d", m.name, m.got.agreed, m.got.of)
		if m.got.agreed*100 < m.got.of*m.percent {
			t.Errorf("%s: want at least %d%%", m.name, m.percent)
		}
	}
}

// partSolved returns g in disguise, with up to n more cells filled rightly.
func partSolved(tb testing.TB, r *rand.Rand, g sudoku.Grid, n int) sudoku.Grid {
	tb.Helper()
	g = corpus.Transform(r, g)
	solution, _, err := sudoku.Solve(tb.Context(), g)
	if err != nil {
		tb.Fatal(err)
	}
	for _, c := range r.Perm(len(g))[:r.IntN(n+1)] {
		g[c] = solution[c]
	}
	return g
}

func TestPartSolvedPositionsGetSoundStepsAndHints(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(4, 0))
	for _, p := range ownRated(t, sample(11, 1)) {
		g := partSolved(t, r, p.grid, 10)
		w, err := logic.Explain(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		replay(t, g, w.Steps)
		if w.Solved {
			checkNextHint(t, replay(t, g, w.Steps[:hardestStep(w)]))
			checkHintAt(t, g, emptyCell(r, g))
		}
	}
}

func BenchmarkRate(b *testing.B) {
	puzzles := ownRated(b, 1)
	for _, band := range [][2]logic.Rating{{10, 24}, {25, 49}, {50, 74}, {75, 99}} {
		var grids []sudoku.Grid
		for _, p := range puzzles {
			if band[0] <= p.rating && p.rating <= band[1] {
				grids = append(grids, p.grid)
			}
		}
		r := rand.New(rand.NewPCG(1, 0))
		b.Run(band[0].String()+"-"+band[1].String(), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := logic.Rate(b.Context(), grids[r.IntN(len(grids))]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
