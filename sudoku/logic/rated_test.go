package logic_test

import (
	"flag"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

var whole = flag.Bool("whole", false, "test on all of rated.txt, and on many more generated puzzles")

// sample returns how many cases to try: quick, unless the whole was asked for.
func sample(quick, thorough int) int {
	if *whole {
		return thorough
	}
	return quick
}

type ratedPuzzle struct {
	grid   sudoku.Grid
	rating logic.Rating
}

// rated returns every nth puzzle of rated.txt.
func rated(tb testing.TB, n int) (puzzles []ratedPuzzle) {
	tb.Helper()
	for i, e := range corpus.Entries[sudoku.Grid](tb, "rated.txt") {
		if i%n == 0 {
			puzzles = append(puzzles, ratedPuzzle{e.Grid, tenths(tb, e.Note)})
		}
	}
	return puzzles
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
	var finished, level, low, middle, high tally
	for _, p := range rated(t, sample(71, 1)) {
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
	r := rand.New(rand.NewPCG(4, 0))
	for _, p := range rated(t, sample(149, 1)) {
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
	puzzles := rated(b, 1)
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
