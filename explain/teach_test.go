package explain_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// practicePositions returns some positions for each technique that can be practised.
func practicePositions(tb testing.TB) (positions []logic.Position) {
	tb.Helper()
	r := rand.New(rand.NewPCG(1, 0))
	for _, technique := range generate.PracticeTechniques() {
		for range 12 {
			p, err := generate.Practice(tb.Context(), r, technique)
			if err != nil {
				tb.Fatal(err)
			}
			positions = append(positions, p)
		}
	}
	return positions
}

func nextStep(tb testing.TB, p logic.Position) logic.Step {
	tb.Helper()
	s, err := p.Next(tb.Context())
	if err != nil {
		tb.Fatalf("%v: %v", p.Grid, err)
	}
	return s
}

// readerOfMarks returns a reader who is shown the candidates of p.
func readerOfMarks(p logic.Position) reader {
	r := reader{board: p.Grid, recalled: make(map[logic.Candidate]bool)}
	for c := range sudoku.NumCells {
		for d := range p.RuledOut[c].All() {
			r.recalled[logic.Candidate{Cell: c, Digit: d}] = true
		}
	}
	return r
}

func TestAStepIsTaughtFromItsPosition(t *testing.T) {
	sweep(t)
	needsSearch := logic.NewPosition(parse(t, "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."))
	for _, p := range append(practicePositions(t), needsSearch) {
		s := nextStep(t, p)
		english := explain.Teach(locale.English, p, s)
		readerOfMarks(p).check(t, english.Why)
		for _, c := range slices.Concat(s.Place, s.Eliminate) {
			if !listed(english.Result.Text)[c] {
				t.Errorf("%v is missing from %q", c, english.Result.Text)
			}
			marks := c.Cell.String() + " (" + p.Candidates(c.Cell).String() + ")"
			if strings.Contains(english.Marks, marks) != p.NeedsMarks(s) {
				t.Errorf("%v needs marks: %v, but they are %q", s, p.NeedsMarks(s), english.Marks)
			}
		}
		for _, l := range locale.Languages() {
			stages := explain.Teach(l, p, s)
			for _, passage := range []explain.Passage{stages.Where, stages.Why, stages.Result, explain.Page(l, logic.Walk{{Position: p, Step: s}})} {
				checkPlain(t, l, passage)
				if passage.Board != p.Grid || strings.Contains(strings.ToLower(passage.Text), "earlier step") {
					t.Errorf("%v: this speaks of more than the position:\n%s", s, passage.Text)
				}
			}
			for _, c := range s.Place {
				if strings.Contains(stages.Where.Text+stages.Why.Text, l.Say("explain.place", "Cell", c.Cell.String(), "Digit", c.Digit.String())) {
					t.Errorf("%v: the digit is given away:\n%s\n%s", s, stages.Where.Text, stages.Why.Text)
				}
			}
			if !strings.Contains(stages.Where.Text, explain.Name(l, s.Technique)) || !slices.Equal(cellsNamed(stages.Why.Text), cellsNamed(english.Why.Text)) {
				t.Errorf("%s names no technique, or other cells than English:\n%s\n%s", l, stages.Where.Text, stages.Why.Text)
			}
		}
	}
}

func TestARunOfSinglesListsEachDigitInOrder(t *testing.T) {
	w, err := logic.NewPosition(samples(t)[0]).Walk(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	run := slices.MaxFunc(w.Fold(), func(a, b logic.Walk) int { return len(a) - len(b) })
	for _, l := range locale.Languages() {
		page := explain.Page(l, run)
		rest := page.Text
		for _, turn := range run {
			var found bool
			_, rest, found = strings.Cut(rest, turn.Step.Place[0].String())
			if !found || page.Board != run[0].Position.Grid {
				t.Fatalf("%v is missing or out of order in %q", turn.Step, page.Text)
			}
		}
	}
}

func TestEachVerdictHasItsOwnWords(t *testing.T) {
	for _, l := range locale.Languages() {
		said := make(map[string]bool)
		for _, technique := range []logic.Technique{logic.HiddenSingle, logic.XWing} {
			for v := logic.Right; v <= logic.Unproved; v++ {
				text := explain.Verdict(l, technique, logic.Candidate{Cell: 10, Digit: 7}, v)
				if said[text] || !strings.Contains(text, "B2") || !strings.Contains(text, "7") {
					t.Errorf("%s, %s, verdict %d: %q", l, technique, v, text)
				}
				said[text] = true
			}
		}
	}
}
