package logic_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// checkSound fails unless s makes progress in p, and agrees with a solution as [sudoku.Rules.Format] writes it.
func checkSound(tb testing.TB, p logic.Position, s logic.Step, solution string) {
	tb.Helper()
	results := slices.Concat(s.Place, s.Eliminate)
	sound := len(results) > 0
	for i, c := range results {
		isTrue := solution[c.Cell.Row()*p.Rules.Size()+c.Cell.Column()] == '0'+byte(c.Digit)
		sound = sound && p.Candidates(c.Cell).Has(c.Digit) && isTrue == (i < len(s.Place))
	}
	if !sound {
		text, _ := json.Marshal(p)
		tb.Fatalf("%s: %v is unsound", text, s)
	}
}

func generatedVariant(tb testing.TB, r *rand.Rand, kind generate.Kind, level logic.Level) (p logic.Position, solution string) {
	tb.Helper()
	rules, g, err := kind.Puzzle(tb.Context(), r, level, generate.Rotate)
	if err != nil {
		tb.Fatal(err)
	}
	solved, _, err := rules.Solve(tb.Context(), g)
	if err != nil {
		tb.Fatal(err)
	}
	return logic.Position{Rules: rules, Givens: g, Grid: g}, rules.Format(solved)
}

func TestHintsSolveEveryGeneratedKindAtItsLevel(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(11, 0))
	for _, variant := range generate.Variants() {
		for _, size := range []int{4, 6, 9} {
			kind := generate.Kind{Size: size, Variant: variant}
			for _, level := range slices.Repeat(kind.Levels(), sample(1, 10)) {
				p, solution := generatedVariant(t, r, kind, level)
				walk, err := p.Walk(t.Context())
				if err != nil || !walk.Solved() || slices.ContainsFunc(walk, func(turn logic.Turn) bool { return turn.Step.Rating.Level() > level }) {
					text, _ := json.Marshal(p)
					t.Fatalf("%v, %v: %s: solved %v, with %v; %v", kind, level, text, walk.Solved(), walk[walk.Hardest()].Step, err)
				}
				for _, turn := range walk {
					checkSound(t, turn.Position, turn.Step, solution)
				}
				// Hints for the cell that the walk fills last. On a large board they are slow.
				for c := walk[len(walk)-1].Step.Place[0].Cell; p.Grid[c] == 0 && size < 9; {
					s, err := nextAt(t.Context(), p, c)
					if err != nil || s.Technique == logic.Search {
						t.Fatalf("%v, %v: got %v, %v for %v", kind, level, s, err, c)
					}
					checkSound(t, p, s, solution)
					p = p.Apply(s)
				}
			}
		}
	}
}

func TestAVariantWithAFalseClaimIsRefused(t *testing.T) {
	p, solution := generatedVariant(t, rand.New(rand.NewPCG(12, 0)), generate.Kind{Size: 6, Variant: "killer"}, logic.Medium)
	text, err := json.Marshal(p)
	var read logic.Position
	if err != nil || json.Unmarshal(text, &read) != nil || read != p {
		t.Errorf("%s does not read back: %v", text, err)
	}
	if _, err := nextAt(t.Context(), p, sudoku.CellAt(0, 6)); err == nil || errors.Is(err, logic.ErrFilled) {
		t.Errorf("a cell off the board: got %v", err)
	}
	i := strings.Index(p.Rules.Format(p.Grid), ".")
	p.RuledOut[p.Rules.Cells()[i]] = sudoku.DigitsOf(sudoku.Digit(solution[i] - '0'))
	if s, err := p.Next(t.Context()); !errors.Is(err, logic.ErrNoSolution) {
		t.Errorf("got %v, %v; want ErrNoSolution", s, err)
	}
	if rating, _, err := p.Rate(t.Context(), logic.Beyond); rating != logic.Beyond && !errors.Is(err, logic.ErrNoSolution) {
		t.Errorf("got the rating %v, %v", rating, err)
	}
}

// Boards share the tables of their rules, part of which is worked out only when first needed.
func TestPlayersOfOnePuzzleGetTheSameWalkAtOnce(t *testing.T) {
	p, _ := generatedVariant(t, rand.New(rand.NewPCG(14, 0)), generate.Kind{Size: 6, Variant: "killer"}, logic.Easy)
	p.Givens, p.Grid = sudoku.Grid{}, sudoku.Grid{}
	var walks [4]logic.Walk
	var group sync.WaitGroup
	for i := range walks {
		group.Go(func() { walks[i], _ = p.Walk(t.Context()) })
	}
	group.Wait()
	if len(walks[0]) == 0 || !all(walks[1:], func(w logic.Walk) bool { return reflect.DeepEqual(w, walks[0]) }) {
		t.Errorf("the walks of %+v are empty, or differ", p.Rules.Setup())
	}
}

func TestAdvanceGoesAsFarAsItsLimit(t *testing.T) {
	p, solution := generatedVariant(t, rand.New(rand.NewPCG(13, 0)), generate.Kind{Variant: "killer"}, logic.Hard)
	rating, _, _ := p.Rate(t.Context(), logic.Beyond)
	stuck, err := p.Advance(t.Context(), rating-1)
	if err != nil || next(t, stuck).Rating < rating {
		t.Errorf("below %v it stops before %v: %v", rating, next(t, stuck), err)
	}
	if end, err := stuck.Advance(t.Context(), rating); err != nil || p.Rules.Format(end.Grid) != solution {
		t.Errorf("at %v it reaches %v: %v", rating, end.Grid, err)
	}
}

func TestALineLongerThanTheBoardGetsAHint(t *testing.T) {
	line := slices.Concat([]sudoku.Cell{0}, slices.Repeat([]sudoku.Cell{1, 10}, 100), []sudoku.Cell{2})
	rules, err := sudoku.NewRules(sudoku.Setup{Size: 9, Clues: []sudoku.Clue{{Kind: "betweenline", Cells: line}}})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := next(t, logic.Position{Rules: rules}).String(), "fillings: A2<>1 A2<>9 B2<>1 B2<>9"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

type publicVariant struct {
	logic.Position
	set, answer string
}

func publicVariants(tb testing.TB) (all []publicVariant) {
	tb.Helper()
	for _, line := range strings.Split(strings.TrimSpace(corpus.Read(tb, "variants.tsv")), "\n")[1:] {
		fields := strings.Split(line, "\t")
		saved, err := sudoku.ParseSavedGame(fields[4])
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, publicVariant{logic.Position{Rules: saved.Rules, Givens: saved.Givens, Grid: saved.Givens}, fields[0], fields[3]})
	}
	return all
}

func TestStepsAreSoundOnThePublicVariants(t *testing.T) {
	sweep(t)
	variants, steps := publicVariants(t), 0
	if !*whole {
		variants = everyNth(variants[:90], 9) // The published ones come first.
	}
	finished := map[string]*tally{"published": {}, "killers": {}, "extreme": {}}
	for _, v := range variants {
		if v.answer == "multiple" { // Each solution must agree with every step, so any will do.
			solution, _, err := v.Rules.Solve(t.Context(), v.Grid)
			if err != nil {
				t.Fatal(err)
			}
			v.answer = v.Rules.Format(solution)
		}
		logic.Steps(t.Context(), v.Position, func(s logic.Step) {
			if v.answer != "unsolvable" {
				checkSound(t, v.Position, s, v.answer)
			}
			v.Position, steps = v.Apply(s), steps+1
		})
		finished[v.set].add(v.Rules.Format(v.Grid) == v.answer)
	}
	t.Logf("%d steps; finished with no search: published %v, killers %v, extreme %v", steps, *finished["published"], *finished["killers"], *finished["extreme"])
	if got := finished["published"]; got.agreed*100 < got.of*70 {
		t.Errorf("%d of %d published puzzles were finished, want 70%%", got.agreed, got.of)
	}
}

// BenchmarkVariantHint plays every published variant to its end by hints alone, and times each hint.
func BenchmarkVariantHint(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		for _, v := range publicVariants(b) {
			for p := v.Position; v.set == "published" && p.Grid.Filled() < len(p.Rules.Cells()); {
				start := time.Now()
				s := next(b, p)
				times, p = append(times, time.Since(start)), p.Apply(s)
			}
		}
	}
	slices.Sort(times)
	for name, percent := range map[string]int{"p50-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(times[(len(times)-1)*percent/100].Seconds()*1000, name)
	}
}
