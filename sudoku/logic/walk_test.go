package logic_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// inkala is the puzzle that Arto Inkala published in 2012 as the world's hardest.
const inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

// walk returns the walk from p, having checked each step and each position.
func walk(t *testing.T, p logic.Position) logic.Walk {
	t.Helper()
	w, err := p.Walk(t.Context())
	if err != nil {
		t.Fatalf("%v: %v", p.Grid, err)
	}
	for _, turn := range w {
		if turn.Position != p {
			t.Fatalf("%v: %v does not start where the last turn ends", p.Grid, turn.Step)
		}
		replayFrom(t, p, turn.Step)
		p = p.Apply(turn.Step)
	}
	return w
}

func searches(w logic.Walk) (n int) {
	for _, turn := range w {
		if turn.Step.Technique == logic.Search {
			n++
		}
	}
	return n
}

func TestAWalkGoesOnWhereTheTechniquesRunOut(t *testing.T) {
	sweep(t)
	p := logic.NewPosition(corpus.Grid[sudoku.Grid](t, inkala))
	w := walk(t, p)
	if !w.Solved() || w[0].Step.Technique != logic.Search || searches(w) > 3 {
		t.Errorf("solved %v with %d searches, starting with %v", w.Solved(), searches(w), w[0].Step)
	}
	hardest := w[w.Hardest()].Step
	if slices.ContainsFunc(w, func(u logic.Turn) bool { return u.Step.Technique != logic.Search && u.Step.Rating > hardest.Rating }) || hardest.Technique == logic.Search {
		t.Errorf("%v is not the hardest step that teaches something", hardest)
	}
	if again, _ := p.Walk(t.Context()); !reflect.DeepEqual(w, again) {
		t.Error("a second walk differs from the first")
	}
}

func TestAWalkNeedsNoSearchOrHigherLevelWhereARatingDoesNot(t *testing.T) {
	sweep(t)
	for _, p := range ladderPuzzles(t) {
		w := walk(t, logic.NewPosition(p.grid))
		if hardest := w[w.Hardest()].Step; !w.Solved() || searches(w) > 0 || hardest.Rating.Level() > p.rating.Level() {
			t.Errorf("%v, rated %v: solved %v with %d searches and %v", p.grid, p.rating, w.Solved(), searches(w), hardest)
		}
	}
}

func TestAWalkStopsWhereSolutionsPart(t *testing.T) {
	g := generated(t, rand.New(rand.NewPCG(1, 0)), logic.Easy)
	solution, _, _ := sudoku.Solve(t.Context(), g)
	for c, d := range solution {
		if d <= 2 {
			g[c] = 0 // The ones and twos can now change places.
		}
	}
	if w := walk(t, logic.NewPosition(g)); w.Solved() || len(w) == 0 || searches(w) > 0 {
		t.Errorf("%v: got %d turns with %d searches, solved %v", g, len(w), searches(w), w.Solved())
	}
}

func TestFoldJoinsWholeRunsOfSinglesAndNothingElse(t *testing.T) {
	w := walk(t, logic.NewPosition(inPlay(t).Givens))
	parts := w.Fold()
	if !reflect.DeepEqual(slices.Concat(parts...), w) {
		t.Fatal("the parts do not make up the walk")
	}
	singles := func(part logic.Walk) bool {
		return all(part, func(u logic.Turn) bool { return u.Step.Technique.IsSingle() })
	}
	for i, part := range parts {
		if len(part) > 1 && !singles(part) || i > 0 && singles(part) && singles(parts[i-1]) {
			t.Errorf("part %d, from %v, is not one step or one whole run", i, part[0].Step)
		}
	}
}

func TestWalksAreSoundOnThePublicSets(t *testing.T) {
	sweep(t)
	for _, name := range []string{"17clue.txt", "top1465.txt", "hardest1106.txt", "serg.txt", "euler96.txt", "rated.txt"} {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(10, 0))
			grids, most := corpus.Grids[sudoku.Grid](t, name), 0
			for _, i := range r.Perm(len(grids))[:min(len(grids), sample(2, 400))] {
				start := logic.NewPosition(grids[i])
				if name == "serg.txt" { // With several solutions, there is no saying which entries are right.
					walk(t, start)
					continue
				}
				for _, p := range []logic.Position{start, played(t, r, start, 3, 150)} {
					w := walk(t, p)
					most = max(most, searches(w))
					if !w.Solved() {
						t.Errorf("%v is not solved", p.Grid)
					}
				}
			}
			t.Logf("at most %d searches in a walk", most)
		})
	}
}

func BenchmarkWalk(b *testing.B) {
	for _, name := range []string{"inkala", "top1465.txt", "hardest1106.txt"} {
		b.Run(name, func(b *testing.B) {
			grids := []sudoku.Grid{corpus.Grid[sudoku.Grid](b, inkala)}
			if name != "inkala" {
				grids = corpus.Grids[sudoku.Grid](b, name)
			}
			var longest time.Duration
			for i := 0; b.Loop(); i++ {
				start := time.Now()
				if _, err := logic.NewPosition(grids[i%len(grids)]).Walk(b.Context()); err != nil {
					b.Fatal(err)
				}
				longest = max(longest, time.Since(start))
			}
			b.ReportMetric(longest.Seconds()*1000, "max-ms")
		})
	}
}
