package explain_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// samples returns the puzzles of testdata, which between them call for nearly every technique.
func samples(tb testing.TB) (puzzles []sudoku.Grid) {
	tb.Helper()
	file, err := os.ReadFile("testdata/puzzles.txt")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.FieldsSeq(string(file)) {
		puzzles = append(puzzles, parse(tb, line))
	}
	return puzzles
}

// shadowedSteps returns steps that no walkthrough has, because an easier technique does their work.
func shadowedSteps(tb testing.TB) map[sudoku.Grid][]logic.Step {
	tb.Helper()
	fact := func(cell string, reason logic.Reason, h sudoku.House, from ...int) logic.Fact {
		return logic.Fact{Holds: reason == logic.LastPlace, Digit: 1, Cells: cellsIn(cell), Reason: reason, House: h, From: from}
	}
	row, one := sudoku.Row.House, []sudoku.Digit{1}
	return map[sudoku.Grid][]logic.Step{
		parse(tb, "...234567"+"...56723."+strings.Repeat(".", 63)): {{
			Technique: logic.DirectClaiming, Digits: one, Cells: cellsIn("A1 A2 A3"),
			Houses: []sudoku.House{row(0), sudoku.Box.House(0), row(1)},
			Place:  []logic.Candidate{{Cell: sudoku.CellAt(1, 8), Digit: 1}},
		}},
		parse(tb, ".2345678."+strings.Repeat(".", 63)+".3456782."): {{
			Technique: logic.XCycle, Digits: one, Cells: cellsIn("A1 A9 I9 I1"),
			Chain: []logic.Fact{
				fact("A1", logic.Assumed, 0), fact("A9", logic.LastPlace, row(0), 0),
				fact("I9", logic.HouseTaken, sudoku.Column.House(8), 1), fact("I1", logic.LastPlace, row(8), 2),
			},
			Eliminate: []logic.Candidate{{Cell: sudoku.CellAt(4, 0), Digit: 1}},
		}},
	}
}

func parse(tb testing.TB, text string) sudoku.Grid {
	tb.Helper()
	g, err := sudoku.Parse(text)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func walk(tb testing.TB, g sudoku.Grid) []logic.Step {
	tb.Helper()
	w, err := logic.Explain(tb.Context(), g)
	if err != nil {
		tb.Fatalf("%v: %v", g, err)
	}
	return w.Steps
}

var (
	cellName = regexp.MustCompile(`\b[A-I][1-9]\b`)
	markup   = regexp.MustCompile("(?m)[*_~`|<>#@\\[\\]{}\\\\]|^(-|\\d+\\.) |^[a-z]|^$|^ | $|  ")
)

// checkPlain fails unless p is plain, well-spaced text in l that marks some cells.
func checkPlain(t *testing.T, l locale.Language, p explain.Passage) {
	t.Helper()
	if markup.MatchString(p.Text) || hasChinese(p.Text) == (l == locale.English) || len(p.Cells) == 0 {
		t.Errorf("%s, %v, marking %v: not a plain passage:\n%s", l, p.Board, p.Cells, p.Text)
	}
}

func cellsNamed(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(cellName.FindAllString(text, -1))))
}

func TestEveryTechniqueIsTaughtInEveryLanguage(t *testing.T) {
	sweep(t)
	taught := make(map[logic.Technique]bool)
	cases := shadowedSteps(t)
	for _, g := range samples(t) {
		cases[g] = walk(t, g)
	}
	for g, steps := range cases {
		english := explain.Steps(locale.English, logic.NewPosition(g), steps)
		for i, p := range english {
			taught[steps[i].Technique] = true
			checkReadable(t, p)
			lines := strings.Split(p.Text, "\n")
			for _, c := range slices.Concat(steps[i].Place, steps[i].Eliminate) {
				if !slices.Contains(p.Cells, c.Cell) || !listed(lines[len(lines)-1])[c] {
					t.Errorf("%v: %v is not marked, or not the conclusion of:\n%s", g, c, p.Text)
				}
			}
		}
		for _, l := range locale.Languages() {
			for i, p := range explain.Steps(l, logic.NewPosition(g), steps) {
				checkPlain(t, l, p)
				if !slices.Equal(cellsNamed(p.Text), cellsNamed(english[i].Text)) {
					t.Errorf("%s names other cells than English:\n%s\n%s", l, p.Text, english[i].Text)
				}
			}
		}
	}
	for _, technique := range generate.PracticeTechniques() {
		taught[technique] = true // TestAStepIsTaughtFromItsPosition reads these.
	}
	for _, technique := range logic.Techniques() {
		if !taught[technique] {
			t.Errorf("no sample calls for %s", technique)
		}
	}
}

func BenchmarkSteps(b *testing.B) {
	g := samples(b)[0]
	steps := walk(b, g)
	for b.Loop() {
		explain.Steps(locale.English, logic.NewPosition(g), steps)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(steps)), "ns/step")
}
