package logic_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/internal/corpus"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// inPlay is a puzzle with some entries and four candidates ruled out.
func inPlay(tb testing.TB) logic.Position {
	tb.Helper()
	p := logic.Position{
		Givens: corpus.Grid[sudoku.Grid](tb, ".47.8....2....43.....2....89.46..871.1..9..5.758..29.34....3.....19....6....2.53."),
		Grid:   corpus.Grid[sudoku.Grid](tb, ".47389..528...43...9.2...48924635871.1..9.4527584129634.2..3...53194...68.9.2.534"),
	}
	return p.Apply(logic.Step{Eliminate: []logic.Candidate{{Cell: 12, Digit: 7}, {Cell: 13, Digit: 6}, {Cell: 23, Digit: 7}, {Cell: 58, Digit: 7}}})
}

func next(tb testing.TB, p logic.Position) logic.Step {
	tb.Helper()
	s, err := p.Next(tb.Context())
	if err != nil {
		tb.Fatalf("%v: %v", p.Grid, err)
	}
	return s
}

// nextAt returns the hint for c of a player who has no pencil marks.
func nextAt(ctx context.Context, p logic.Position, c sudoku.Cell) (logic.Step, error) {
	turn, err := p.NextTurn(ctx, c, [sudoku.NumCells]sudoku.Digits{})
	return turn.Step, err
}

// played returns p with up to the given numbers of right entries and of true eliminations, at random.
func played(tb testing.TB, r *rand.Rand, p logic.Position, entries, eliminations int) logic.Position {
	tb.Helper()
	solution, _, err := sudoku.Solve(tb.Context(), p.Grid)
	if err != nil {
		tb.Fatal(err)
	}
	for range r.IntN(entries + 1) {
		c := r.IntN(len(solution))
		p.Grid[c] = solution[c]
	}
	for range r.IntN(eliminations + 1) {
		c := r.IntN(len(solution))
		p.RuledOut[c] |= sudoku.DigitsOf(sudoku.Digit(1+r.IntN(9))) &^ sudoku.DigitsOf(solution[c])
	}
	return p
}

func TestAHintStartsFromWhatIsRuledOut(t *testing.T) {
	p := inPlay(t)
	s := next(t, p)
	if s.String() != "hidden-single: B3=6" || !p.NeedsMarks(s) {
		t.Errorf("got %v, needing marks: %v", s, p.NeedsMarks(s))
	}
	start := logic.NewPosition(p.Givens)
	if s := next(t, start); start.NeedsMarks(s) {
		t.Errorf("%v needs marks, though nothing is ruled out", s)
	}
}

func TestAPositionWithAFalseClaimIsRefused(t *testing.T) {
	for name, p := range map[string]logic.Position{
		"the true digit ruled out": inPlay(t).Apply(logic.Step{Eliminate: []logic.Candidate{{Cell: 11, Digit: 6}}}),
		"every digit ruled out":    {RuledOut: [sudoku.NumCells]sudoku.Digits{sudoku.AllDigits}},
	} {
		if _, err := p.Next(t.Context()); !errors.Is(err, logic.ErrNoSolution) {
			t.Errorf("%s: got %v, want ErrNoSolution", name, err)
		}
	}
	p := inPlay(t)
	p.Grid[1] = 0
	if s, err := p.Next(t.Context()); err == nil {
		t.Errorf("a given is missing from the grid, but got %v", s)
	}
}

// The player follows hints, and now and then adds right digits and eliminations of their own.
func TestHintsNeverExceedThePuzzlesLevel(t *testing.T) {
	sweep(t)
	for _, level := range []logic.Level{logic.Hard, logic.Expert} {
		r := rand.New(rand.NewPCG(6, uint64(level)))
		for range sample(40, 3000) {
			for p := logic.NewPosition(generated(t, r, level)); p.Grid.Filled() < len(p.Grid); {
				s := next(t, p)
				replayFrom(t, p, s)
				if s.Rating.Level() > level {
					text, _ := json.Marshal(p)
					t.Errorf("%s: a %v puzzle got %v", text, level, s)
				}
				p = p.Apply(s)
				if r.IntN(4) == 0 {
					p = played(t, r, p, 1, 10)
				}
			}
		}
	}
}

func TestHintsForACellReachItOneSoundStepAtATime(t *testing.T) {
	sweep(t)
	for _, level := range logic.Levels() {
		r := rand.New(rand.NewPCG(7, uint64(level)))
		for range sample(4, 300) {
			p := played(t, r, logic.NewPosition(generated(t, r, level)), 3, 30)
			c := emptyCell(r, p.Grid)
			for p.Grid[c] == 0 {
				s, err := nextAt(t.Context(), p, c)
				if err != nil || s.Rating.Level() > max(level, logic.Hard) {
					t.Fatalf("%v, %v, for %v: got %v, %v", p.Grid, level, c, s, err)
				}
				replayFrom(t, p, s)
				p = p.Apply(s)
			}
			if _, err := nextAt(t.Context(), p, c); !errors.Is(err, logic.ErrFilled) {
				t.Errorf("a filled cell: got %v", err)
			}
		}
	}
}

// A walk takes only the easiest steps, but Judge accepts any.
func TestEveryInstanceOfEveryTechniqueIsSound(t *testing.T) {
	sweep(t)
	r := rand.New(rand.NewPCG(8, 0))
	unseen := slices.DeleteFunc(logic.Techniques(), func(t logic.Technique) bool { return t.Rating() >= 75 })
	techniques := slices.Clone(unseen)
	for range sample(1, 30) {
		for _, from := range generate.PracticeTechniques() {
			p, err := generate.Practice(t.Context(), r, from)
			if err != nil {
				t.Fatal(err)
			}
			if from != logic.BUG && from != logic.AvoidableRectangle { // Almost any play breaks these.
				p = played(t, r, p, 1, 10)
			}
			for _, technique := range techniques {
				steps, err := logic.Instances(t.Context(), p, technique)
				if err != nil {
					t.Fatal(err)
				}
				for _, i := range r.Perm(len(steps))[:min(len(steps), sample(5, 100))] {
					replayFrom(t, p, steps[i])
					unseen = slices.DeleteFunc(unseen, func(t logic.Technique) bool { return t == technique })
					if steps[i].Rating < technique.Rating() {
						t.Errorf("%v is rated %v, below its technique", steps[i], steps[i].Rating)
					}
				}
			}
		}
	}
	if len(unseen) > 0 {
		t.Errorf("no position had %v", unseen)
	}
}

func TestJudgeTellsTheFourKindsOfAnswerApart(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 0))
	for _, technique := range []logic.Technique{logic.HiddenSingle, logic.Pointing, logic.WWing} {
		p, err := generate.Practice(t.Context(), r, technique)
		if err != nil {
			t.Fatal(err)
		}
		solution, _, _ := sudoku.Solve(t.Context(), p.Grid)
		steps, _ := logic.Instances(t.Context(), p, technique)
		for c := range sudoku.NumCells {
			for d := range sudoku.AllDigits.All() {
				answer, want := logic.Candidate{Cell: c, Digit: d}, logic.Unproved
				proves := func(s logic.Step) bool { return slices.Contains(slices.Concat(s.Place, s.Eliminate), answer) }
				switch {
				case !p.Candidates(c).Has(d):
					want = logic.NotCandidate
				case (solution[c] == d) != (technique == logic.HiddenSingle):
					want = logic.False
				case slices.ContainsFunc(steps, proves):
					want = logic.Right
				}
				got, s, err := p.Judge(t.Context(), technique, answer)
				if err != nil || got != want || proves(s) != (want == logic.Right) {
					t.Fatalf("%v, %v, %v: got verdict %d with %v, %v; want %d", p.Grid, technique, answer, got, s, err, want)
				}
			}
		}
	}
}

// BenchmarkHint plays a generated puzzle by hints alone in each iteration. At every
// position it times the next hint, and a hint for a random cell.
func BenchmarkHint(b *testing.B) {
	for _, level := range logic.Levels() {
		b.Run(level.String(), func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, uint64(level)))
			times := map[string][]time.Duration{}
			timed := func(name string, ask func() (logic.Step, error)) logic.Step {
				start := time.Now()
				s, err := ask()
				times[name] = append(times[name], time.Since(start))
				if err != nil {
					b.Fatal(err)
				}
				return s
			}
			for b.Loop() {
				for p := logic.NewPosition(generated(b, r, level)); p.Grid.Filled() < len(p.Grid); {
					timed("cell", func() (logic.Step, error) { return nextAt(b.Context(), p, emptyCell(r, p.Grid)) })
					p = p.Apply(timed("next", func() (logic.Step, error) { return p.Next(b.Context()) }))
				}
			}
			for name, sorted := range times {
				slices.Sort(sorted)
				b.ReportMetric(sorted[len(sorted)*99/100].Seconds()*1000, name+"-p99-ms")
				b.ReportMetric(sorted[len(sorted)-1].Seconds()*1000, name+"-max-ms")
			}
		})
	}
}

// The player has pencilled most cells, and has made some of the coming eliminations by hand.
func TestNoHintRemovesOnlyMarksThatAreGone(t *testing.T) {
	sweep(t)
	r, skipped := rand.New(rand.NewPCG(10, 0)), 0
	for i := range sample(60, 3000) {
		walk, err := logic.NewPosition(generated(t, r, logic.Hard+logic.Level(i%2))).Walk(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		at := walk.Hardest()
		p, ahead := logic.Position{Givens: walk[0].Position.Grid, Grid: walk[at].Position.Grid}, walk[at+r.IntN(2)].Position
		var marks [sudoku.NumCells]sudoku.Digits
		for c := range sudoku.NumCells {
			switch r.IntN(12) {
			case 0: // Left bare.
			case 1:
				marks[c] = sudoku.Digits(r.Uint32()) & sudoku.AllDigits
			default:
				marks[c] = ahead.Candidates(c)
			}
		}
		for _, c := range []sudoku.Cell{logic.AnyCell, emptyCell(r, p.Grid)} {
			turn, err := p.NextTurn(t.Context(), c, marks)
			if err != nil {
				t.Fatal(err)
			}
			next(t, turn.Position) // Fails if a true digit was ruled out silently.
			replayFrom(t, turn.Position, turn.Step)
			useful := func(c logic.Candidate) bool { return marks[c.Cell] == 0 || marks[c.Cell].Has(c.Digit) }
			if len(turn.Step.Place) == 0 && !slices.ContainsFunc(turn.Step.Eliminate, useful) {
				t.Errorf("case %d: the marks already show %v", i, turn.Step)
			}
			for c := range sudoku.NumCells {
				if gone := turn.Position.RuledOut[c]; gone != 0 && (marks[c] == 0 || marks[c]&gone != 0) {
					t.Errorf("case %d: %v silently lost %v, but is marked %v", i, c, gone, marks[c])
				}
			}
			if turn.Position != p {
				skipped++
			}
		}
	}
	if skipped == 0 {
		t.Error("no step was skipped")
	}
}
