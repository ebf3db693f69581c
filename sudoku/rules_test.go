package sudoku_test

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// cellsNamed reads names such as "A1 A2".
func cellsNamed(names string) (cells []sudoku.Cell) {
	for name := range strings.FieldsSeq(names) {
		cells = append(cells, sudoku.CellAt(int(name[0]-'A'), int(name[1]-'1')))
	}
	return cells
}

func clueOn(kind sudoku.ClueKind, names string, value int) sudoku.Clue {
	return sudoku.Clue{Kind: kind, Cells: cellsNamed(names), Value: value}
}

func rulesWith(t testing.TB, size int, clues ...sudoku.Clue) sudoku.Rules {
	t.Helper()
	rules, err := sudoku.NewRules(sudoku.Setup{Size: size, Clues: clues})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// gridWith reads entries such as "A1=5 B2=3".
func gridWith(entries string) (g sudoku.Grid) {
	for entry := range strings.FieldsSeq(entries) {
		g[cellsNamed(entry)[0]] = sudoku.Digit(entry[3] - '0')
	}
	return g
}

func TestZeroRulesAreClassic(t *testing.T) {
	var rules sudoku.Rules
	if rules != rulesWith(t, 9) || !rules.IsClassic() || len(rules.Houses()) != 27 || len(rules.Shapes()) != 0 {
		t.Fatalf("the zero rules are %+v", rules.Setup())
	}
	for c := range sudoku.NumCells {
		peers, houses := c.Peers(), c.Houses()
		if !slices.Equal(rules.Peers(c), peers[:]) || !slices.Equal(rules.HousesOf(c), houses[:]) {
			t.Errorf("%v has peers %v and houses %v", c, rules.Peers(c), rules.HousesOf(c))
		}
	}
}

func TestBoardsOfEachSize(t *testing.T) {
	for size, want := range map[int]struct {
		houses int
		box2   string
	}{4: {12, "A3 A4 B3 B4"}, 5: {10, ""}, 6: {18, "A4 A5 A6 B4 B5 B6"}, 7: {14, ""}, 8: {24, "A5 A6 A7 A8 B5 B6 B7 B8"}} {
		rules := rulesWith(t, size)
		if got := rules.CellsOf(sudoku.Box.House(1)); len(rules.Houses()) != want.houses || !slices.Equal(got, cellsNamed(want.box2)) {
			t.Errorf("size %d: %d houses, and box 2 is %v", size, len(rules.Houses()), got)
		}
		if len(rules.Cells()) != size*size || rules.Digits().Len() != size || rules.Allowed(80) != 0 || rules.IsClassic() {
			t.Errorf("size %d: cells %v, digits %v", size, rules.Cells(), rules.Digits())
		}
	}
}

func TestACageGivesPeersButIsNoHouse(t *testing.T) {
	rules := rulesWith(t, 4, clueOn("killercage", "A2 B2 B3 C3", 10), sudoku.Clue{Kind: "diagonal+"})
	if got := rules.Houses()[12:]; !slices.Equal(got, []sudoku.House{sudoku.Diagonal.House(1)}) {
		t.Errorf("the added houses are %v", got)
	}
	if got := rules.Candidates(gridWith("C3=4"), cellsNamed("A2")[0]).String(); got != "123" {
		t.Errorf("A2 has the candidates %s, want 123", got)
	}
}

func TestBreachNamesTheRule(t *testing.T) {
	rules := rulesWith(t, 6, clueOn("killercage", "A1 A2", 3), clueOn("thermometer", "C1 D1 E2", 0), sudoku.Clue{Kind: "antiknight"},
		sudoku.Clue{Kind: "sandwichsum", Place: [2]int{-1, 5}})
	for entries, want := range map[string]string{
		"A1=1 A2=2 C1=4 A6=6": "",
		"B1=5 B5=5":           "two 5s in row B (B1 and B5)",
		"A1=3":                "the killercage 3 at A1 is broken",
		"C1=4 D1=3":           "the thermometer at C1 is broken",
		"B3=2 D4=2":           "the antiknight is broken",
		"A6=1 B6=2":           "the sandwichsum at A6 is broken",
		"F6=7":                "the board has no place for the digit in F6",
		"G1=1":                "the board has no place for the digit in G1",
	} {
		got := ""
		if breach, found := rules.Breach(gridWith(entries)); found {
			got = breach.String()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", entries, got, want)
		}
	}
}

func TestASumIsBrokenOnceNoDigitCompletesIt(t *testing.T) {
	rules := rulesWith(t, 9, sudoku.Clue{Kind: "arrow", Cells: cellsNamed("A2 B3 C4 D5"), Other: cellsNamed("A1 A2")})
	for entries, want := range map[string]bool{"A1=3": true, "A1=2": false, "A2=1 B3=4 C4=8 D5=9": false, "A2=2 B3=4 C4=8 D5=9": true} {
		if _, broken := rules.Breach(gridWith(entries)); broken != want {
			t.Errorf("%s: broken is %t", entries, broken)
		}
	}
}

func TestBadSetupsAreRefusedByName(t *testing.T) {
	one := func(c sudoku.Clue) sudoku.Setup { return sudoku.Setup{Size: 6, Clues: []sudoku.Clue{c}} }
	for want, setup := range map[string]sudoku.Setup{
		"the grid is 16x16":                          {Size: 16},
		"the region of A1 has 5 cells":               {Size: 4, Boxes: []int{0, 0, 0, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3}},
		`"snake" is no known kind`:                   one(clueOn("snake", "A1", 0)),
		"the renban at A6 is off the grid":           one(clueOn("renban", "A6 A7", 0)),
		"the xsum 5 is off the grid":                 one(sudoku.Clue{Kind: "xsum", Value: 5, Place: [2]int{2, 2}}),
		"the ratio 2 at A1 has the wrong number":     one(clueOn("ratio", "A1", 0)),
		"the xv 7 at A1 has a value":                 one(clueOn("xv", "A1 A2", 7)),
		"no digits can meet the killercage 12 at A1": one(clueOn("killercage", "A1 A2", 12)),
		"no digits can meet the sandwichsum 15":      one(sudoku.Clue{Kind: "sandwichsum", Value: 15, Place: [2]int{0, -1}}),
		"over 500 clues":                             {Size: 9, Clues: slices.Repeat([]sudoku.Clue{clueOn("odd", "A1", 0)}, 501)},
		"over 2000 shapes":                           {Size: 9, Drawings: slices.Repeat([]shape.Shape{shape.Square(shape.Point{}, 1, shape.Grey)}, 2001)},
		"shape 1 is malformed":                       {Size: 9, Drawings: []shape.Shape{shape.Square(shape.Point{math.NaN()}, 1, shape.Grey)}},
	} {
		_, err := sudoku.NewRules(setup)
		if _, typed := errors.AsType[*sudoku.ParseError](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestObeyedByOnlyDrawsTheCluesThatASolutionBreaks(t *testing.T) {
	solution := gridWith("A1=1 A2=2 A3=3 A4=4 B1=2 B2=3 B3=4 B4=1 C1=3 C2=4 C3=1 C4=2 D1=4 D2=1 D3=2 D4=3")
	kept := clueOn("killercage", "A1 A2", 3)
	setup := sudoku.Setup{Size: 4, Clues: []sudoku.Clue{clueOn("killercage", "A3 A4", 12), kept, clueOn("thermometer", "D1 D2", 0)}}
	rules, err := setup.ObeyedBy(solution)
	if err != nil {
		t.Fatal(err)
	}
	if breach, found := rules.Breach(solution); found || len(rules.Clues()) != 1 || rules.Clues()[0].Value != kept.Value || len(rules.Houses()) != 8 {
		t.Errorf("clues %v, houses %v, breach %v", rules.Clues(), rules.Houses(), breach)
	}
	if !slices.ContainsFunc(rules.Shapes(), func(s shape.Shape) bool { return s.Text == "12" }) {
		t.Error("the cage that is no sum is not drawn")
	}
}

func TestStoredRulesReadBack(t *testing.T) {
	const stored = `{"size":4,"boxes":[0,0,0,1,0,2,1,1,2,2,3,1,2,3,3,3],"clues":[{"kind":"arrow","cells":["A1","B1","B2"],"other":["A1"]},` +
		`{"kind":"quadruple","cells":["C3","C4","D3","D4"],"digits":[1,2]},{"kind":"xsum","cells":["B4","B3","B2","B1"],"value":3,"place":[1,4],"hidden":true}],` +
		`"drawings":[{"kind":"box","points":[[0.5,1.5]],"stroke":"#000000ff","fill":"#cfcfcf80","thickness":0.1,"over":true,"width":1,"height":0.5,"round":true,"angle":45}]}`
	var rules, again sudoku.Rules
	if err := errors.Join(json.Unmarshal([]byte(stored), &rules), json.Unmarshal([]byte(" "+strings.ReplaceAll(stored, ",", ", ")), &again)); err != nil {
		t.Fatal(err)
	}
	if got, _ := json.Marshal(rules); string(got) != stored || rules != again {
		t.Errorf("got %s, equal: %v", got, rules == again)
	}
}

// Whatever a file says, NewRules refuses it or gives rules that can be checked, drawn and stored.
func TestAnyClueIsRefusedOrWorks(t *testing.T) {
	worked := make(map[sudoku.ClueKind]bool)
	for seed := range uint64(8000) {
		r, kinds := rand.New(rand.NewPCG(seed, 0)), sudoku.ClueKinds()
		size := 4 + r.IntN(6)
		some := func(most int) (cells []sudoku.Cell) {
			for range r.IntN(most + 1) {
				cells = append(cells, sudoku.CellAt(r.IntN(size), r.IntN(size)))
			}
			return cells
		}
		clue := sudoku.Clue{Kind: kinds[int(seed)%len(kinds)], Cells: some(4), Other: some(2), Value: r.IntN(3) * r.IntN(6), Digits: []sudoku.Digit{2}, Place: [2]int{-1, r.IntN(size+2) - 1}}
		setup := sudoku.Setup{Size: size, Clues: []sudoku.Clue{clue}}
		_, _ = setup.ObeyedBy(sudoku.Grid{1, 2, 3})
		rules, err := sudoku.NewRules(setup)
		if err != nil {
			continue
		}
		worked[clue.Kind] = true
		rules.Breach(sudoku.Grid{1, 2, 3})
		if _, err := sudoku.NewRules(sudoku.Setup{Size: size, Drawings: rules.Shapes()}); err != nil {
			t.Errorf("seed %d: the shapes of %v: %v", seed, clue, err)
		}
		if again, err := sudoku.NewRules(rules.Setup()); again != rules {
			t.Errorf("seed %d: %v changes when it is set up again: %v", seed, clue, err)
		}
	}
	if len(worked) != len(sudoku.ClueKinds()) {
		t.Errorf("only %v worked", worked)
	}
}
