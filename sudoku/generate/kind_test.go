package generate_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

func allKinds() (kinds []generate.Kind) {
	for _, size := range generate.Sizes() {
		for _, variant := range generate.Variants() {
			kinds = append(kinds, generate.Kind{Size: size, Variant: variant})
		}
	}
	return kinds
}

func TestEveryKindKeepsItsPromises(t *testing.T) {
	for _, kind := range allKinds() {
		if least := map[int]int{4: 1, 6: 2, 9: 3}[kind.Size]; len(kind.Levels()) < least {
			t.Errorf("%v has only the levels %v", kind, kind.Levels())
		}
		for _, level := range kind.Levels() {
			t.Run(kind.String()+" "+level.String(), func(t *testing.T) {
				if t.Parallel(); testing.Short() && level > logic.Medium {
					t.Skip("takes many tries")
				}
				for seed := range uint64(2) {
					rules, givens, err := kind.Puzzle(t.Context(), rand.New(rand.NewPCG(seed, 0)), level, generate.Rotate)
					if err != nil {
						t.Fatal(err)
					}
					if fault := faultOf(t.Context(), kind, level, rules, givens); fault != "" {
						t.Errorf("seed %d: %s: %s with %+v", seed, fault, rules.Format(givens), rules.Setup())
					}
				}
			})
		}
	}
}

func faultOf(ctx context.Context, kind generate.Kind, level logic.Level, rules sudoku.Rules, givens sudoku.Grid) string {
	if _, solutions, _ := rules.Solve(ctx, givens); solutions != sudoku.OneSolution || rules.Size() != kind.Size {
		return solutions.String()
	}
	if rating, _, _ := (logic.Position{Rules: rules, Givens: givens, Grid: givens}).Rate(ctx, logic.Beyond); rating == logic.Beyond || rating.Level() != level {
		return "rated " + rating.String()
	}
	plain, _ := sudoku.NewRules(sudoku.Setup{Size: kind.Size})
	if _, solutions, _ := plain.Solve(ctx, givens); (solutions == sudoku.OneSolution) != (kind.Variant == generate.Classic) {
		return "without its rule, " + solutions.String()
	}
	var used []sudoku.Cell
	var stretches []shape.Point
	for _, clue := range rules.Clues() {
		form := clue.Kind.Form()
		if form == sudoku.OnCells && (len(clue.Cells) < 2 || len(clue.Cells) > 5 || !connected(clue.Cells)) {
			return "a cage is too small, too large or in pieces"
		}
		for i, c := range clue.Cells {
			if form != sudoku.OnEdge && slices.Contains(used, c) {
				return "two clues share " + c.String()
			}
			used = append(used, c)
			if form == sudoku.OnLine && i > 0 {
				middle := shape.Middle(shape.Centre(c.Row(), c.Column()), shape.Centre(clue.Cells[i-1].Row(), clue.Cells[i-1].Column()))
				if slices.Contains(stretches, middle) {
					return "lines cross at " + c.String()
				}
				stretches = append(stretches, middle)
			}
		}
	}
	for box := range kind.Size {
		if !connected(rules.CellsOf(sudoku.Box.House(box))) {
			return "a box is in pieces"
		}
	}
	return ""
}

func connected(cells []sudoku.Cell) bool {
	reached := []sudoku.Cell{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, c := range cells {
			rows, columns := c.Row()-reached[i].Row(), c.Column()-reached[i].Column()
			if rows*rows+columns*columns == 1 && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) == len(cells)
}

func TestASeedAlwaysGivesTheSamePuzzle(t *testing.T) {
	for _, variant := range generate.Variants() {
		kind := generate.Kind{Size: 6, Variant: variant}
		rules, givens, _ := kind.Puzzle(t.Context(), rand.New(rand.NewPCG(7, 0)), 0, generate.None)
		if again, same, err := kind.Puzzle(t.Context(), rand.New(rand.NewPCG(7, 0)), 0, generate.None); again != rules || same != givens || err != nil {
			t.Errorf("%v: got %v and then %v, %v", kind, givens, same, err)
		}
	}
}

func TestWhatCannotBeMadeIsRefusedAtOnce(t *testing.T) {
	for want, kind := range map[string]generate.Kind{
		"a 4x4 classic cannot be master": {Size: 4}, "cannot make a 5x5 killer": {Size: 5, Variant: "killer"}, "cannot make a 9x9 snake": {Variant: "snake"},
	} {
		if _, _, err := kind.Puzzle(t.Context(), nil, logic.Master, generate.None); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestMakingAVariantEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kind := range allKinds() {
		if _, _, err := kind.Puzzle(ctx, rand.New(rand.NewPCG(1, 0)), 0, generate.None); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: got %v", kind, err)
		}
	}
}

func BenchmarkKinds(b *testing.B) {
	for _, kind := range allKinds() {
		for _, level := range kind.Levels() {
			b.Run(kind.String()+"/"+level.String(), func(b *testing.B) {
				r, givens, clues := rand.New(rand.NewPCG(1, 0)), 0, 0
				for b.Loop() {
					rules, g, err := kind.Puzzle(b.Context(), r, level, generate.Rotate)
					if err != nil {
						b.Fatal(err)
					}
					givens, clues = givens+g.Filled(), clues+len(rules.Clues())
				}
				b.ReportMetric(float64(givens)/float64(b.N), "givens")
				b.ReportMetric(float64(clues)/float64(b.N), "clues")
			})
		}
	}
}
