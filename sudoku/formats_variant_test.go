package sudoku_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

const (
	small        = "1..4.4....4.3..2"
	mini         = "1.3.5..5.1.3.3.5.15.4.3.3.2.4..4.3.2"
	emptyCells   = `[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]`
	smallRegions = `[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]`
	stored       = "1234341221434321" // A solution of the empty 4 by 4.
)

// smallFPuzzles and smallPad return an empty 4 by 4 with more keys.
func smallFPuzzles(more string) string { return `{"size":4,"grid":` + emptyCells + more + "}" }
func smallPad(more string) string {
	return `{"cellSize":50,"cells":` + emptyCells + `,"regions":` + smallRegions + more + "}"
}

func mustRead(t testing.TB, text string) sudoku.SavedGame {
	t.Helper()
	s, err := sudoku.ParseSavedGame(text)
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	return s
}

// wantReadBack checks each way of writing s.
func wantReadBack(t *testing.T, s sudoku.SavedGame) {
	t.Helper()
	for _, text := range []string{s.String(), s.JSON(), s.Link(), "**The puzzle**\n<" + s.Link() + ">\n**With the progress**\n`" + s.String() + "`"} {
		if again, err := sudoku.ParseSavedGame(text); err != nil || again != s {
			t.Errorf("%.100s reads back with %v as %s, want %s", text, err, again, s)
		}
	}
}

// variantSamples gives texts, and the clues that each holds as [sudoku.Clue] prints them.
var variantSamples = map[string]string{
	smallFPuzzles(`,"killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["r2c1"],"value":""}],"diagonal+":true,"antiking":false`):  "[killercage 3 at A1 killercage at B1 diagonal+]",
	smallFPuzzles(`,"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"],["R1C1","R2C1"]]},{"cells":["R4C4"],"lines":[]}]`):           "[arrow at A1 arrow at A1 arrow at D4]",
	smallFPuzzles(`,"xv":[{"cells":["R1C1","R1C2"],"value":"V"},{"cells":["R2C1","R2C2"]}],"negative":["xv"]`):                              "[xv 5 at A1 negative-xv]",
	smallFPuzzles(`,"sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0","value":""}],"ratio":[{"cells":["R1C1","R1C2"],"value":3}]`):  "[sandwichsum at A2 ratio 3 at A1]",
	smallFPuzzles(`,"littlekillersum":[{"cell":"R5C2","direction":"UR","value":"5"}],"odd":[{"cell":"R2C2"}]`):                              "[littlekillersum 5 at D3 odd at B2]",
	smallFPuzzles(`,"clone":[{"cells":["R1C1"],"cloneCells":["R3C3"]}],"quadruple":[{"cells":["R1C2","R1C3","R2C2","R2C3"],"values":[1]}]`): "[clone at A1 quadruple at A2]",
	smallFPuzzles(`,"whispers":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Whispers"}]`):             "[whispers 2 at A1]",
	smallPad(`,"global":["antiknight"],"cages":[{"cells":[[0,0],[0,1]],"value":"3","unique":true},{"value":"msgcorrect: Yes"}]`):            "[antiknight killercage 3 at A1]",
	"https://sudokupad.app/scf" + exchangeForm + "*x":          "[diagonal+ diagonal-]",
	"scf" + exchangeForm + "w":                                 "[extraregion at B2 extraregion at B6 extraregion at F2 extraregion at F6]",
	"app.crackingthecryptic.com/sudoku/classic" + exchangeForm: "[]",
	"3x3x:" + soloGivens:                                       "[diagonal+ diagonal-]",
}

func TestVariantsAreReadAndWritten(t *testing.T) {
	for text, want := range variantSamples {
		s := mustRead(t, text)
		if got := fmt.Sprint(s.Rules.Clues()); got != want || s.Rules.Setup().Drawings != nil || s.Unread != "" {
			t.Errorf("%s\n has %s and %v, and %q is unread\nwant %s", text, got, s.Rules.Setup().Drawings, s.Unread, want)
		}
		wantReadBack(t, s)
	}
}

// soloSamples were made by Solo, so each has one solution by its rules.
var soloSamples = []string{
	"2x3k:zj,__aa_a___a___________aabbaaa__a___a_aaaaa,3_10_7a12c4a10a14_6_8b3b10_7_6b9c11b6c",
	"2x3x:b3a6b6c2l1c4b2a1b",
	"6j:e2d6a5_3b2b4b3_5a2d6e,cbac__a____a_c_b_c_____b_efa",
	"2x2:2e4b3e4",
	"3x2:a5b1c1b2b5f5b2b6c3b6a",
	"5j:b1e3_4e5_2e3b,aaaa___c__ebab_a_d_",
	"2x4:b1_6d3c5b6b7_3_1a8b1b4a6b3a1b4b2a5_8_3b1b7c4d7_2b",
	"3x3k:zzzc,a_aaa_____a_______b_______a______________________a_____aaaba_aa_a__a_aa_a__aaabaaa_aaaa_aaa___aaaaab_,10a3_22a5a15a11_14a13a6_7a12b10a8a10b11b6a13a9_17_11_6b9a12c15_10_9a10a11_11_7c11a7c14a17a17a22a4h",
	"6jk:zj,ab__aaa___aa_____ce_bbbb_a_g_,__aa__c_________a__aa_a_aaa__b___aa_aa_aa,10_8_7a7c7_6b11b8_7_11_7f4a15_8_5_5e",
}

func TestSolosVariantsHaveOneSolution(t *testing.T) {
	for _, id := range soloSamples {
		s := mustRead(t, id)
		if _, found, err := s.Rules.Solve(t.Context(), s.Givens); found != sudoku.OneSolution || err != nil {
			t.Errorf("%s has %v, %v", id, found, err)
		}
		wantReadBack(t, s)
	}
}

func TestSmallGridsAreRead(t *testing.T) {
	for text, want := range map[string]string{
		small:                            small,
		"1004040000403002":               small,
		"1..4\n.4..\n..4.\n3..2":         small,
		"1..4 .4.. ..4. 3..2":            small,
		small + ",1234341221434321":      small,
		mini + " 1.2 easy hidden-single": mini,
		"1 0 | 0 4\n0 4 | 0 0\n----+----\n0 0 | 4 0\n3 0 | 0 2":                        small,
		"  1 2   3 4\nA 1 . | . 4\nB . 4 | . .\n  ----+----\nC . . | 4 .\nD 3 . | . 2": small,
		"1,,,4\n,4,,\n,,4,\n3,,,2":                  small,
		"[[1,0,0,4],[0,4,0,0],[0,0,4,0],[3,0,0,2]]": small,
		"Monday:\n```\n" + mini + "\n```":           mini,
	} {
		if s := mustRead(t, text); s.Rules.Format(s.Givens) != want || !s.Rules.IsPlain() {
			t.Errorf("%q read as %s, want %s", text, s.Rules.Format(s.Givens), want)
		}
	}
}

func TestAShortLineAmongClassicsIsNoSmallPuzzle(t *testing.T) {
	for lines, want := range map[string][]int{
		mini + " " + small + " " + mini:   {6, 4, 6},
		proper + " " + mini + " " + other: {9, 0, 9},
		mini + " " + small + " " + proper: {0, 0, 9},
		proper + ",easy " + small:         {9, 0},
		strings.Repeat(small+" ", 16):     slices.Repeat([]int{4}, 16),
		proper + " 2x2:1b4a4d4a3b2":       {9, 4},
	} {
		var got []int
		r := sudoku.NewReader(strings.NewReader(strings.ReplaceAll(lines, " ", "\n")))
		for s, err := r.ReadSavedGame(); len(got) < len(want); s, err = r.ReadSavedGame() {
			got = append(got, map[bool]int{true: s.Rules.Size()}[err == nil])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the sizes %v, want %v", lines, got, want)
		}
	}
}

func TestDrawingsBecomeShapes(t *testing.T) {
	line := shape.Line([]shape.Point{{0.5, 0.5}, {1.5, 0.5}}, 0xff0000ff, 0.2)
	dot := shape.Circle(shape.Point{1, 0.5}, 0.3, shape.White, shape.Black)
	dot.Over = true
	padDot := dot
	padDot.Thickness = 0.04
	for text, want := range map[string][]shape.Shape{
		smallFPuzzles(`,"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#F00","width":0.4,"fromConstraint":"Renban"}]`):                      {line},
		smallFPuzzles(`,"circle":[{"cells":["R1C1","R1C2"],"width":0.3,"height":0.3,"baseC":"\"><script>"}]`):                               {dot},
		smallPad(`,"lines":[{"wayPoints":[[0.5,0.5],[0.5,1.5]],"color":"rgb(255, 0, 0)","thickness":10}]`):                                  {line},
		smallPad(`,"overlays":[{"center":[0.5,1],"width":0.3,"height":0.3,"rounded":true,"backgroundColor":"white","borderColor":"#000"}]`): {padDot},
		smallPad(`,"overlays":[{"center":[-0.5,0.5],"text":"1\n2","fontSize":32}]`):                                                         {shape.Label(shape.Point{0.5, -0.75}, "1", 0.5), shape.Label(shape.Point{0.5, -0.25}, "2", 0.5)},
		smallPad(`,"overlays":[{"center":[0.5,0.5],"text":"◯","fontSize":32}]`):                                                             {shape.Circle(shape.Point{0.5, 0.5}, 0.5, 0, shape.Black)},
		smallPad(`,"cages":[{"cells":[[0,0]],"value":"12"}]`):                                                                               shape.Cage([]shape.Point{{0.5, 0.5}}, "12", shape.Black),
	} {
		s := mustRead(t, text)
		if got := s.Rules.Shapes(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n draws %v\n want %v", text, got, want)
		}
		wantReadBack(t, s)
	}
}

func TestCreditIsReadAndBounded(t *testing.T) {
	for _, text := range []string{
		smallFPuzzles(`,"title":" A\n\u202e*day* 日","author":"Ann","ruleset":"One.\r\nTwo.\u0000"`),
		smallPad(`,"metadata":{"title":"A *day* 日","author":"Ann","rules":["One.","Two."]}`),
		smallPad(`,"cages":[{"value":"title: A *day* 日"},{"value":"author: Ann"},{"value":"rules: One.\nTwo."}]`),
	} {
		s := mustRead(t, text)
		if s.Title != "A *day* 日" || s.Setter != "Ann" || s.Ruleset != "One.\nTwo." {
			t.Errorf("%s has %q by %q, with %q", text, s.Title, s.Setter, s.Ruleset)
		}
		wantReadBack(t, s)
	}
	if s := mustRead(t, "Try https://sudokupad.app/scf"+exchangeForm+"*xtA%20**day*aAnn today"); s.Title != "A *day" || s.Setter != "Ann" {
		t.Errorf("got %q by %q", s.Title, s.Setter)
	}
	long := strings.Repeat("日😀", 5000)
	s := mustRead(t, smallFPuzzles(`,"author":"`+long+`","ruleset":"`+long+`"`))
	if setter, rules := []rune(s.Setter), []rune(s.Ruleset); len(setter) != sudoku.MaxTitle || len(rules) != sudoku.MaxRuleset || rules[len(rules)-1] != '…' {
		t.Errorf("kept %d and %d characters", len(setter), len(rules))
	}
	wantReadBack(t, s)
}

func TestAnUnknownKeyIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		smallFPuzzles(`,"lockout":[{"lines":[["R1C1","R1C2"]]}]`):                                    "lockout",
		smallFPuzzles(`,"@anti queen":true,"other":[]`):                                              "antiqueen",
		smallFPuzzles(`,"negative":["quadruple"]`):                                                   "negativequadruple",
		smallFPuzzles(`,"killercage":[{"cells":["R1C1"],"operator":"times"}]`):                       "operator",
		strings.Replace(smallFPuzzles(""), "{}", `{"doubler":true}`, 1):                              "doubler",
		smallPad(`,"global":["antiqueen"]`):                                                          "antiqueen",
		smallFPuzzles(`,"a":1,"b,c":1,"a2":1,"d":1,"e":1,"f":1,"g":1,"h":1,"i":1,"j":1,"k":1,"l":1`): "a, bc, d, e, f, g, h, i, j, k",
		smallPad(`,"thermos":[{}]`):                                                                  "thermos",
	} {
		s := mustRead(t, text)
		if d, err := s.Decide(t.Context()); s.Unread != want || !d.Incomplete || err != nil {
			t.Errorf("%s leaves %q unread, want %q", text, s.Unread, want)
		}
		wantReadBack(t, s)
	}
}

func variantRefusals() []refusal {
	const bad = sudoku.BadClue
	return []refusal{
		{smallFPuzzles(`,"killercage":[{"cells":["R1C1","R5C1"]}]`), bad, "killercage has R5C1, which is off the grid"},
		{smallFPuzzles(`,"killercage":[{"cells":["R1C1","R1C2"],"value":8}]`), bad, "killercage 8 at A1"},
		{smallFPuzzles(`,"killercage":[{"cells":["R1C1"],"value":"?"}]`), bad, `killercage has the value "?"`},
		{smallFPuzzles(`,"thermometer":"R1C1"`), bad, "thermometer is not a list"},
		{smallFPuzzles(`,"thermometer":[{}]`), bad, "thermometer has the wrong number of cells"},
		{smallFPuzzles(`,"renban":[{"lines":[["A1"]]}]`), bad, "renban has a cell that is not named"},
		{smallFPuzzles(`,"antiknight":"yes"`), bad, "antiknight"},
		{smallFPuzzles(`,"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":"12"}]`), bad, "quadruple has no list of digits"},
		{smallFPuzzles(`,"littlekillersum":[{"cell":"R0C1","value":10}]`), bad, "littlekillersum points along no diagonal"},
		{strings.Replace(smallFPuzzles(""), "{}", `{"givenPencilMarks":"12"}`, 1), bad, "givenPencilMarks has no list of digits"},
		{strings.Replace(smallFPuzzles(""), "{}", `{"region":"top"}`, 1), bad, "region of R1C1 is no number"},
		{strings.Replace(smallFPuzzles(""), "{}", `{"value":1,"given":1}`, 1), bad, "given of R1C1 is neither"},
		{strings.Replace(smallFPuzzles(""), "{},{}", `{},3`, 1), bad, "grid has a cell that is no object"},
		{strings.ReplaceAll(smallFPuzzles(","), "[", "[\n"), sudoku.Damaged, "JSON"},
		{"12" + strings.Repeat(".", 34), sudoku.WrongCellCount, "a 6x6 needs"},
		{smallFPuzzles(`,"xsum":[{"cell":"R2C2","value":3}]`), bad, "xsum 3"},
		{strings.Replace(smallFPuzzles(""), "{}", `{"region":1}`, 1), bad, "region of A1 has 5 cells"},
		{strings.Replace(smallFPuzzles(""), "{}", `{"value":5,"given":true}`, 1), bad, "from 1 to 4 in R1C1"},
		{smallPad(`,"lines":[{"wayPoints":[[0,0],[1e9,0]]}]`), bad, "shape 1"},
		{smallPad(`,"overlays":[{"center":[0,0],"width":"NaN","height":1,"backgroundColor":"red"}]`), bad, "shape 1"},
		{smallFPuzzles(`,"fogofwar":["R1C1"]`), sudoku.Variant, "fog"},
		{smallFPuzzles(`,"cage":[{"cells":["R1C1"],"value":"FOGLIGHT"}]`), sudoku.Variant, "fog"},
		{smallPad(`,"foglight":[[0,0]]`), sudoku.Variant, "fog"},
		{`{"cellSize":50,"cells":[[{},{},{}],[{},{},{}]]}`, sudoku.Variant, "non-square"},
		{`{"cellSize":50,"cells":[` + strings.Repeat(`[{},{},{},{},{},{},{},{},{},{}],`, 9) + `[{},{},{},{},{},{},{},{},{},{}]]}`, sudoku.OtherSize, "10x10"},
		{"3x4:zzzzzm1", sudoku.OtherSize, "12x12"},
		{"3x3k:zzzc,__a_b,1_2", sudoku.Damaged, "Solo"},
		{"9j:" + soloGivens + ",a_b", sudoku.Damaged, "Solo"},
		{"sudokupad.app/sclN4IglgJiBcIPYHcB2IA0IDGBTANjgymAF5YwCsADOtngM4wDaDoAbgIY4Cup0A7AL6p", sudoku.Damaged, "SudokuPad"},
		{smallFPuzzles(`,"odd":[` + strings.Repeat(`{"cell":"R1C1"},`, 500) + `{"cell":"R1C1"}]`), sudoku.TooLarge, "500 clues"},
		{smallPad(`,"lines":[` + strings.Repeat(`{"wayPoints":[[0,0]]},`, 2000) + `{"wayPoints":[[0,0]]}]`), sudoku.TooLarge, "2000 shapes"},
	}
}

func TestBadVariantsAreRefusedByName(t *testing.T) {
	for _, r := range variantRefusals() {
		s, err := sudoku.ParseSavedGame(r.text)
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != r.problem || !strings.Contains(e.Error(), r.says) || s != (sudoku.SavedGame{}) {
			t.Errorf("%.300s: got %v, want problem %d with %q", r.text, err, r.problem, r.says)
		}
	}
}

func TestDecideChoosesTheSolution(t *testing.T) {
	const (
		drawing  = `,"text":[{"cells":["R1C1"],"value":"!"}]`
		obeyed   = `,"odd":[{"cell":"R1C1"}]`
		breaking = `,"even":[{"cell":"R1C3"}]`
		solution = `,"solution":"` + stored + `"`
		// These leave one solution, which is not the stored one.
		settling = `,"killercage":[{"cells":["R1C1"],"value":1},{"cells":["R2C3"],"value":2},{"cells":["R3C2"],"value":3},{"cells":["R4C4"],"value":4}]`
		settled  = "1243342143122134"
	)
	for _, tc := range []struct {
		more, want string
		bySetter   bool
		clues      int
	}{
		{settling, settled, false, 4},
		{settling + solution, settled, false, 4},
		{settling + drawing, settled, false, 4},
		{settling + solution + drawing, stored, true, 1},
		{settling + solution + `,"lockout":true`, stored, true, 1},
		{obeyed + breaking + solution, stored, true, 1},
		{obeyed + `,"killercage":[{"cells":["R1C1","R1C2"],"value":40},{"cells":["R2C1"],"value":"?"}]` + solution, stored, true, 1},
		{obeyed + drawing, "many solutions", false, 1},
		{obeyed + `,"solution":"` + stored[1:] + `?"`, "many solutions", false, 1},
		{obeyed + `,"solution":"` + strings.Repeat("1234", 4) + `"`, "many solutions", false, 1},
	} {
		d, err := mustRead(t, smallFPuzzles(tc.more)).Decide(t.Context())
		got := d.Solutions.String()
		if d.Solutions == sudoku.OneSolution {
			got = d.Rules.Format(d.Solution)
		}
		if err != nil || got != tc.want || d.BySetter != tc.bySetter || len(d.Rules.Clues()) != tc.clues {
			t.Errorf("%s: got %s with %v, by the setter: %t, %v", tc.more, got, d.Rules.Clues(), d.BySetter, err)
		}
	}
	s := mustRead(t, strings.Replace(smallFPuzzles(solution), "{}", `{"value":2,"given":true}`, 1))
	if d, _ := s.Decide(t.Context()); d.Solutions != sudoku.ManySolutions {
		t.Errorf("a solution that contradicts a given leaves %v", d.Solutions)
	}
}

func FuzzVariants(f *testing.F) {
	for text := range variantSamples {
		f.Add(text)
	}
	for _, id := range soloSamples {
		f.Add(id)
	}
	for _, r := range variantRefusals() {
		if r.problem != sudoku.TooLarge {
			f.Add(r.text)
		}
	}
	f.Fuzz(wantGameOrCause)
}
