package explain_test

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func newRules(tb testing.TB, size int, clues ...sudoku.Clue) sudoku.Rules {
	tb.Helper()
	rules, err := sudoku.NewRules(sudoku.Setup{Size: size, Clues: clues})
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

// randomClue returns a clue of a kind that may well be malformed or false.
func randomClue(r *rand.Rand, kind sudoku.ClueKind, size int) sudoku.Clue {
	path := func(n int) []sudoku.Cell {
		cells := []sudoku.Cell{sudoku.CellAt(r.IntN(size), r.IntN(size))}
		for len(cells) < n {
			last := cells[len(cells)-1]
			row, column := last.Row()+r.IntN(3)-1, last.Column()+r.IntN(3)-1
			if c := sudoku.CellAt(row, column); min(row, column) >= 0 && max(row, column) < size && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
		return cells
	}
	digit := func() sudoku.Digit { return sudoku.Digit(1 + r.IntN(size)) }
	clue := sudoku.Clue{Kind: kind, Value: r.IntN(3 * size), Digits: []sudoku.Digit{digit(), digit()}}
	switch kind.Form() {
	case sudoku.Outside:
		clue.Place = [2]int{-1, r.IntN(size)}
	case sudoku.OnCell:
		clue.Cells = path(1)
	case sudoku.OnEdge:
		clue.Cells = path(2)
	default:
		clue.Cells = path(2 + r.IntN(3))
		if r.IntN(3) == 0 {
			clue.Other = path(2)
		}
	}
	return clue
}

// randomVariant returns a few givens, some true clues of a kind, and a solution, which may be one of many.
func randomVariant(tb testing.TB, r *rand.Rand, kind sudoku.ClueKind, size int) (p logic.Position, solution sudoku.Grid, ok bool) {
	tb.Helper()
	setup := sudoku.Setup{Size: size}
	if kind.Form() == sudoku.OnBoard {
		setup.Clues = []sudoku.Clue{{Kind: kind}}
	}
	rules, err := sudoku.NewRules(setup)
	if err != nil {
		return p, solution, false
	}
	solution, found, err := rules.Solve(tb.Context(), sudoku.Grid{0: sudoku.Digit(1 + r.IntN(size))})
	if err != nil || found == sudoku.NoSolution {
		return p, solution, false
	}
	for try := 0; try < 300 && len(setup.Clues) < size && kind.Form() != sudoku.OnBoard; try++ {
		more := append(slices.Clip(setup.Clues), randomClue(r, kind, size))
		if with, err := sudoku.NewRules(sudoku.Setup{Size: size, Clues: more}); err == nil {
			if _, broken := with.Breach(solution); !broken {
				rules, setup.Clues = with, more
			}
		}
	}
	p.Rules = rules
	for _, c := range rules.Cells() {
		if r.IntN(5) == 0 {
			p.Givens[c], p.Grid[c] = solution[c], solution[c]
		}
	}
	return p, solution, len(setup.Clues) > 0
}

const side = `\d+(?:(?:×| \+ |\+| − )\d+)*`

var (
	equations = regexp.MustCompile(`(?m)(?:^|[a-z,] )(` + side + `) = (` + side + `)(?:[,.]| or| for| against)`)
	tooMuch   = regexp.MustCompile(`(?:at least|too high:) [^,]*?(\d+)(?: against|, which is more than) [^,]*?(\d+)\.`)
	tooLittle = regexp.MustCompile(`(?:at most|too low:) [^,]*?(\d+)(?: against|, which is less than) [^,]*?(\d+)\.`)
)

func value(sum string) (total int) {
	for term := range strings.SplitSeq(strings.NewReplacer("−", "+-", " ", "").Replace(sum), "+") {
		product := 1
		for factor := range strings.SplitSeq(term, "×") {
			n, _ := strconv.Atoi(factor)
			product *= n
		}
		total += product
	}
	return total
}

// checkArithmetic fails if a sum or a comparison in an English text is wrong, and returns how many there are.
func checkArithmetic(t *testing.T, text string) (checked int) {
	t.Helper()
	for claim, sign := range map[*regexp.Regexp]int{equations: 0, tooMuch: 1, tooLittle: -1} {
		for _, parts := range claim.FindAllStringSubmatch(text, -1) {
			if checked++; min(max(value(parts[1])-value(parts[2]), -1), 1) != sign {
				t.Errorf("%q is wrong in:\n%s", parts[0], text)
			}
		}
	}
	return checked
}

// checkTaught reads a variant's step in every language, and returns how many sums it has.
func checkTaught(t *testing.T, turn logic.Turn) int {
	t.Helper()
	p, s := turn.Position, turn.Step
	english := explain.Teach(locale.English, p, s)
	if d := s.Demand; d != nil && d.Clue >= 0 && !strings.Contains(english.Why.Text, explain.Clue(locale.English, p.Rules, d.Clue)) {
		t.Errorf("the clue is not named in:\n%s", english.Why.Text)
	}
	if strings.Contains(english.Why.Text, "Try any of these") {
		t.Errorf("no reason is given in:\n%s", english.Why.Text)
	}
	for _, l := range locale.Languages() {
		stages := explain.Teach(l, p, s)
		for _, passage := range []explain.Passage{stages.Where, stages.Why, stages.Result} {
			checkPlain(t, l, passage)
		}
		if !slices.Equal(cellsNamed(stages.Why.Text), cellsNamed(english.Why.Text)) {
			t.Errorf("%s names other cells than English:\n%s\n%s", l, stages.Why.Text, english.Why.Text)
		}
	}
	figures := explain.Draw(p, s)
	if where := figures.Where; where.Rules != p.Rules || len(where.Houses)+len(where.Cells) == 0 || explain.AltText(locale.English, figures.What) == "" {
		t.Errorf("%v points at nothing", s)
	}
	return checkArithmetic(t, english.Why.Text)
}

func TestEveryKindOfClueIsTaughtSoundly(t *testing.T) {
	sweep(t)
	r, sums := rand.New(rand.NewPCG(1, 0)), 0
	taught := make(map[logic.Technique]bool)
	read := func(p logic.Position, solution sudoku.Grid) {
		for _, k := range p.Rules.Constraints() {
			if k.Kind != sudoku.Sum && k.Kind != sudoku.Sequence {
				continue
			}
			var memory, points, score int
			for i, c := range k.Cells {
				memory, points = k.Score(i, memory, solution[c])
				score += points
			}
			if score != k.Total {
				t.Errorf("%v scores %d for the %v, want %d", solution, score, p.Rules.Clues()[k.Clue], k.Total)
			}
		}
		walk, err := p.Walk(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range walk {
			s := turn.Step
			for i, c := range slices.Concat(s.Place, s.Eliminate) {
				if (solution[c.Cell] == c.Digit) != (i < len(s.Place)) {
					text, _ := json.Marshal(turn.Position)
					t.Fatalf("%s: %v is unsound", text, s)
				}
			}
			if taught[s.Technique] = true; r.IntN(8) == 0 || !s.Technique.IsSingle() && r.IntN(2) == 0 { // Reading is slow.
				sums += checkTaught(t, turn)
			}
		}
	}
	for _, kind := range sudoku.ClueKinds() {
		made := 0
		for _, size := range []int{4, 5, 6, 7 + r.IntN(3)} {
			if p, solution, ok := randomVariant(t, r, kind, size); ok {
				made++
				read(p, solution)
				for _, l := range locale.Languages() {
					words := append(explain.Rules(l, p.Rules), explain.Clue(l, p.Rules, 0))
					checkPlain(t, l, explain.Passage{Text: strings.Join(words, "\n"), Cells: p.Rules.Cells()})
				}
			}
		}
		if made == 0 {
			t.Errorf("no puzzle had a %s", kind)
		}
	}
	for _, variant := range generate.Variants() {
		rules, g, err := generate.Kind{Variant: variant}.Puzzle(t.Context(), r, logic.Hard, generate.Rotate)
		if err != nil {
			t.Fatal(err)
		}
		solution, _, _ := rules.Solve(t.Context(), g)
		read(logic.Position{Rules: rules, Givens: g, Grid: g}, solution)
	}
	for _, technique := range logic.VariantTechniques() {
		if !taught[technique] || sums == 0 {
			t.Errorf("no puzzle called for %s, or none for a sum", technique)
		}
	}
}

func TestRulesAndCluesInWords(t *testing.T) {
	r := newRules(t, 6,
		sudoku.Clue{Kind: "killercage", Cells: cellsIn("A1 A2"), Value: 5},
		sudoku.Clue{Kind: "killercage", Cells: cellsIn("B1 B2 C3"), Value: 7},
		sudoku.Clue{Kind: "killercage", Cells: cellsIn("F1 F2"), Hidden: true},
		sudoku.Clue{Kind: "nonconsecutive"},
	)
	breach := func(g sudoku.Grid) string {
		b, _ := r.Breach(g)
		return explain.Breach(explain.English, r, b)
	}
	for got, want := range map[string]string{
		strings.Join(explain.Rules(explain.English, r), "\n"): `Fill the grid with the digits 1 to 6, so that no digit repeats in a row, a column or a box.
A dashed outline is a cage. Its digits add up to the small number in its corner, and none repeats within it.
Digits that share a side are never consecutive, like 3 and 4, unless a dot stands between them.
No digit may repeat in the cage of F1 and F2.`,
		explain.Sets(explain.English, r, 0): "Its digits are 1+4 or 2+3.",
		explain.Sets(explain.English, r, 2): "",
		breach(sudoku.Grid{0: 5}):           "The cage of A1 and A2 must sum to 5, with no digit repeated.",
		breach(sudoku.Grid{9: 1, 20: 1}):    "The cage of B1, B2 and C3 must sum to 7, with no digit repeated. B1 and C3 cannot both be 1.",
		breach(sudoku.Grid{4: 3, 5: 4}):     "Cells that share a side with no dot between them cannot be consecutive. A5 and A6 would break that.",
		breach(sudoku.Grid{22: 3, 32: 3}):   "The middle-right box cannot have two 3s: C5 and D6.",
		breach(sudoku.Grid{4: 7}):           "This board has only the digits 1 to 6, and the cells A1 to F6.",
	} {
		if got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestEveryHouseOfAnyBoardHasItsOwnName(t *testing.T) {
	for size := sudoku.MinSize; size <= sudoku.MaxSize; size++ {
		clues := []sudoku.Clue{{Kind: "diagonal+"}, {Kind: "diagonal-"}}
		if size%2 == 0 {
			clues = append(clues, sudoku.Clue{Kind: "disjointgroups"})
		}
		r := newRules(t, size, clues...)
		for _, l := range locale.Languages() {
			names := make(map[string]bool)
			for _, h := range r.Houses() {
				names[explain.HouseOf(l, r, h)] = true
			}
			if len(names) != len(r.Houses()) {
				t.Errorf("size %d, %s: %d names for %d houses", size, l, len(names), len(r.Houses()))
			}
		}
	}
}

func TestAClueThatAddsUpSomeOfItsCellsShowsItsSums(t *testing.T) {
	for kind, want := range map[sudoku.ClueKind]string{"sandwichsum": "only 2+3+4 or 4+5.", "xsum": "only 1+3+5 or 2+3+4."} {
		p := logic.Position{Rules: newRules(t, 6, sudoku.Clue{Kind: kind, Place: [2]int{0, -1}, Value: 9})}
		s, err := p.Next(t.Context())
		if text := explain.Teach(explain.English, p, s).Why.Text; err != nil || !strings.Contains(text, want) {
			t.Errorf("the %s is taught as %q (%v), want %q in it", kind, text, err, want)
		}
	}
}

func TestAClueWithManyWaysSaysHowNearItCanCome(t *testing.T) {
	for want, clue := range map[string]sudoku.Clue{
		"With 7, 8 or 9 in A1, the number of digits seen is at most 3 (as with A1=7, A8=8 and A9=9), which is less than 4.": {Kind: "skyscraper", Place: [2]int{0, -1}, Value: 4},
		"With 1–5 in A1, the left side is too high: at best it is 1 + 2 + 3 = 6 against 5.":                                 {Kind: "arrow", Cells: cellsIn("A1 A2 A3 A4")},
		"With 1 or 9 in A2 or A3, the number of digits between the ends is at most 1 (":                                     {Kind: "betweenline", Cells: cellsIn("A1 A2 A3 A4")},
		"the number of the circle's digits that appear is at most 3 (":                                                      {Kind: "quadruple", Cells: cellsIn("A1 A2 B1 B2"), Digits: []sudoku.Digit{1, 2, 3, 4}},
		"With 1 or 9 in A5, the sum is at most 6 + 7 + 8 = 21 (":                                                            {Kind: "sandwichsum", Place: [2]int{0, -1}, Value: 22},
	} {
		p := logic.Position{Rules: newRules(t, 9, clue)}
		s, err := p.Next(t.Context())
		if text := explain.Teach(explain.English, p, s).Why.Text; err != nil || !strings.Contains(text, want) {
			t.Errorf("the %s is taught as %q (%v), want %q in it", clue.Kind, text, err, want)
		}
	}
}

func TestASandwichOfNothingIsTaughtAsASum(t *testing.T) {
	p := logic.Position{Rules: newRules(t, 9, sudoku.Clue{Kind: "sandwichsum", Place: [2]int{0, -1}}), Grid: sudoku.Grid{0: 2, 2: 3}}
	s, err := p.Next(t.Context())
	if text, want := explain.Teach(explain.English, p, s).Why.Text, "With 1 or 9 in A2, the sum is at least 3 ("; err != nil || !strings.Contains(text, want) {
		t.Errorf("got %q (%v), want %q in it", text, err, want)
	}
}

func TestASumTooLongToSearchGivesItsBounds(t *testing.T) {
	arrow := sudoku.Clue{Kind: "arrow", Cells: cellsIn("B1 C1 D1 E1 F1 G1 H1 I1 I2 I3 I4 I5 I6 I7 I8 I9"), Other: cellsIn("B1 B2")}
	p := logic.Position{Rules: newRules(t, 9, arrow)}
	s, err := p.Next(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	checkTaught(t, logic.Turn{Position: p, Step: s})
	want := `With 1–5 in B1, the left side is too high: at best it is 1 + 2 + 3 + 4 + 6 + 7 + 8 + 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 = 67 against 50 + 9 = 59.
With 9 in B1, the left side is too low: at best it is 8 + 7 + 6 + 5 + 4 + 3 + 2 + 9 + 8 + 7 + 6 + 5 + 4 + 3 + 2 = 79 against 90 + 1 = 91.`
	if text := explain.Teach(explain.English, p, s).Why.Text; !strings.Contains(text, want) {
		t.Errorf("got %q, want %q in it", text, want)
	}
	// The same sum, where it ends a supposition.
	nine := logic.Candidate{Cell: arrow.Cells[0], Digit: 9}
	s = logic.Step{
		Technique: logic.Supposition, Cells: arrow.Cells[:1], Digits: []sudoku.Digit{9}, Eliminate: []logic.Candidate{nine},
		Then: []logic.Step{{Technique: logic.Fillings, Demand: s.Demand, Cells: s.Demand.Cells}},
	}
	if text, want := explain.Teach(explain.English, p, s).Why.Text, "= 79 against 90 + 1 = 91."; !strings.Contains(text, want) {
		t.Errorf("got %q, want %q in it", text, want)
	}
}
