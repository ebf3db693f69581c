package sudoku_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

// The games of these tests are all the puzzle proper, with more or less of a
// player's work: a 4 entered in A3, and the marks 2 and 6 in A4.
var bare, entered, pencilled, cornered, solverMarks = func() (bare, entered, pencilled, cornered, solver sudoku.SavedGame) {
	for c, r := range proper {
		if r != '.' {
			bare.Givens[c] = sudoku.Digit(r - '0')
		}
	}
	entered = bare
	entered.Entries[2] = 4
	pencilled = entered
	pencilled.Marks[3] = sudoku.DigitsOf(2, 6)
	cornered = pencilled
	cornered.CornerMarks[3] = sudoku.DigitsOf(8)

	// A solver lists every candidate, and has ruled out the 2 of A6.
	solver = entered
	for c := range sudoku.NumCells {
		solver.Marks[c] = entered.Progress().Candidates(c)
		solver.Complete[c] = solver.Marks[c] != 0
	}
	solver.RuledOut[5] = sudoku.DigitsOf(2)
	solver.Marks[5] &^= solver.RuledOut[5]
	return bare, entered, pencilled, cornered, solver
}()

// eachCell joins what write makes of each cell of s, with sep between cells and rowSep between rows.
func eachCell(s sudoku.SavedGame, sep, rowSep string, write func(given, entry int, marks sudoku.Digits) string) string {
	var text strings.Builder
	for c := range 81 {
		switch {
		case c%9 > 0:
			text.WriteString(sep)
		case c > 0:
			text.WriteString(rowSep)
		}
		text.WriteString(write(int(s.Givens[c]), int(s.Entries[c]), s.Marks[c]))
	}
	return text.String()
}

func jsonRows(puzzle, blank string) string {
	return strings.TrimSpace(joinedRows("[[", blank, ",", "],[", "]]")(rowsOf(puzzle)))
}

func indented(text string) string {
	var b bytes.Buffer
	if err := json.Indent(&b, []byte(text), "", "  "); err != nil {
		panic(err)
	}
	return b.String()
}

func ipuz(more string) string {
	return `{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"],"solution":` + jsonRows(properSolution, "") + `,"puzzle":` + jsonRows(proper, "0") + more + "}"
}

func fPuzzles(more string) string {
	grid := eachCell(cornered, ",", "],[", func(given, entry int, marks sudoku.Digits) string {
		switch {
		case given+entry > 0:
			return fmt.Sprintf(`{"value":%d,"given":%t}`, given+entry, given > 0)
		case marks != 0:
			return `{"centerPencilMarks":[2,6],"cornerPencilMarks":[8]}`
		}
		return "{}"
	})
	return `{"size":9,"title":"{\"a\"}","grid":[[` + grid + `]],"solution":[` + commas(otherSolution) + "]" + more + "}"
}

// packedFPuzzles returns a fixture that the lz-string library packed.
func packedFPuzzles(name string) string {
	data, err := os.ReadFile("testdata/fpuzzles-" + name + ".txt")
	if err != nil {
		panic(err)
	}
	return strings.TrimSpace(string(data))
}

func coach(more string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	fmt.Fprintf(w, `{"gridSize":9,"givenDigits":%q%s}`, strings.ReplaceAll(proper, ".", "0"), more)
	w.Close()
	return "SCv7_32_" + strings.ToLower(base32.HexEncoding.WithPadding(base32.NoPadding).EncodeToString(packed.Bytes()))
}

func openSudoku(version int, bar string) string {
	data := eachCell(pencilled, "", "", func(given, entry int, marks sudoku.Digits) string {
		text := strconv.Itoa(int(marks >> 1))
		if version > 3 {
			text += map[bool]string{true: "|0", false: "|128"}[marks == 0] + strings.Repeat("|-1", version-4)
		}
		if version == 1 {
			text = map[bool]string{true: "-", false: "2,6,"}[marks == 0]
		}
		return fmt.Sprintf("%d|%s%s%d|", given+entry, text, bar, 1-min(given, 1))
	})
	return fmt.Sprintf("<?xml version='1.0' encoding='UTF-8'?>\n<opensudoku version=\"2\">\n<folder name=\"Easy 1\" created=\"1700000000000\">\n"+
		"<game state=\"0\"\n  data=\"version: %d&#10;%s\" />\n</folder>\n</opensudoku>\n", version, data)
}

func inPairs(base int, number func(given, entry int, marks sudoku.Digits) int) string {
	return eachCell(solverMarks, "", "", func(given, entry int, marks sudoku.Digits) string {
		return fmt.Sprintf("%02s", strconv.FormatInt(int64(number(given, entry, marks)), base))
	})
}

var (
	s9b = "S9B" + inPairs(36, func(given, entry int, marks sudoku.Digits) int {
		switch {
		case given > 0:
			return given
		case entry > 0:
			return 9 + entry
		}
		return 18 + int(marks>>1)
	})
	hoDoKu       = ":0000:x:53+4" + proper[3:] + ":216:::"
	simpleSudoku = " *-----------*\n" + layout{left: " |", blank: ".", wall: "|", right: "|", rule: " |---+---+---|\n"}.write(rowsOf(proper)) + " *-----------*\n"
	soloGivens   = "5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"
	exchangeForm = "5NlQ19j9mGca3OIN1bWGk2m41TjS79"
)

// A sample is a text and the game that it holds.
type sample struct {
	name, text string
	want       sudoku.SavedGame
}

var formatSamples = sync.OnceValue(func() []sample {
	wrong, link := otherSolution, packedFPuzzles("classic")
	// Where givens are not marked, every cell with one candidate is one.
	var singles, olderWiki sudoku.SavedGame
	olderWiki.Givens = bare.Givens
	for c, d := range solverMarks.Progress() {
		if single, ok := solverMarks.Marks[c].Single(); ok {
			d = single
		}
		singles.Givens[c] = d
		if bare.Givens[c] == 0 {
			olderWiki.Entries[c] = d
		}
		if d == 0 {
			singles.Marks[c], singles.Complete[c] = solverMarks.Marks[c], true
		}
	}
	singles.RuledOut = solverMarks.RuledOut
	olderWiki.Marks, olderWiki.Complete, olderWiki.RuledOut = singles.Marks, singles.Complete, singles.RuledOut
	all := func(given, entry int, marks sudoku.Digits) sudoku.Digits {
		return marks | sudoku.DigitsOf(sudoku.Digit(given+entry))
	}
	groups := func(sep, rowSep string) string {
		return eachCell(solverMarks, sep, rowSep, func(g, e int, m sudoku.Digits) string { return all(g, e, m).String() })
	}
	titled := cornered
	titled.Title = `{"a"}`
	titled.Solution, _ = sudoku.Parse(otherSolution)
	linked := cornered
	linked.Title = "数独 é"
	const rule = "*------+------+------*\n"

	return []sample{
		{"JSON string", `{"solution":"` + wrong + `","puzzle":"` + proper + `"}`, bare},
		{"JSON numbers", indented(`{"id":12,"puzzle":[` + commas(proper) + `],"answer":[` + commas(wrong) + `]}`), bare},
		{"JSON rows", indented(`{"Solution":` + jsonRows(wrong, "") + `,"Puzzle":` + jsonRows(proper, "null") + `}`), bare},
		{"JSON rows as strings", `{"puzzle":["` + strings.Join(rowsOf(proper), `","`) + `"],"solution":"` + wrong + `"}`, bare},
		{"JSON under another key", indented(`{"data":{"puzzle":31,"board":` + jsonRows(proper, "0") + `,"solution":` + jsonRows(wrong, "") + `}}`), bare},
		{"JSON with progress", `{"puzzle":"` + proper + `","state":"534` + proper[3:] + `"}`, entered},
		{"New York Times", `window.gameData = {"easy":{"puzzle_data":{"hints":[2,3,5],"puzzle":[` + commas(proper) + `],"solution":[` + commas(wrong) + `]}}};`, bare},
		{"ipuz", indented(ipuz(`,"cages":[]`)), bare},
		{"ipuz saved", "ipuz(" + ipuz(`,"saved":`+strings.Replace(jsonRows("534"+proper[3:], `"0"`), `4,"0"`, `"4",[2,6]`, 1)) + ")", pencilled},
		{"f-puzzles", fPuzzles(`,"killercage":[],"diagonal+":false,"highlightConflicts":true`), titled},
		{"f-puzzles indented", indented(fPuzzles("")), titled},
		{"f-puzzles link", "https://www.f-puzzles.com/?load=" + link, linked},
		{"f-puzzles link without pluses", "f-puzzles.com/?load=" + strings.ReplaceAll(link, "+", " "), linked},
		{"SudokuPad path", "https://sudokupad.app/fpuzzles" + link + "?setting-nogrid=1", linked},
		{"SudokuPad query", "<https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + url.QueryEscape(link) + ">", linked},
		{"OpenSudoku digits", `<opensudoku><name>Easy</name><game data='` + strings.ReplaceAll(proper, ".", "0") + `'/></opensudoku>`, bare},
		{"OpenSudoku 1", openSudoku(1, "|"), pencilled},
		{"OpenSudoku 2", openSudoku(2, "||"), pencilled},
		{"OpenSudoku 3", openSudoku(3, "|"), pencilled},
		{"OpenSudoku 4", openSudoku(4, "|"), cornered},
		{"OpenSudoku 5", openSudoku(5, "|"), cornered},
		{"SadMan", "#Asomeone\n[Puzzle]\n" + nineLines(rowsOf(proper)) + "[State]\n" + nineLines(rowsOf("534"+proper[3:])), entered},
		{"Simple Sudoku", simpleSudoku + "\nI024\nE05002\n", solverMarks},
		{"729 candidates", eachCell(solverMarks, "", "", func(g, e int, m sudoku.Digits) string {
			places := []byte(".........")
			for d := range all(g, e, m).All() {
				places[d-1] = '0' + byte(d)
			}
			return string(places)
		}), singles},
		{"pencil marks", rule + "| " + groups("  ", " |\n"+rule+"| ") + " |\n" + rule, singles},
		{"pencil marks, unframed", groups(" ", "\n"), singles},
		{"HoDoKu", hoDoKu, solverMarks},
		{"HoDoKu in a spoiler", "||" + hoDoKu + "||", solverMarks},
		{"HoDoKu without marks", ":0100-1:12:53+4" + proper[3:] + "::123:456:", entered},
		{"Sudoku Exchange", "https://sudokuexchange.com/play/?d=2&s=" + exchangeForm + "&i=1", bare},
		{"Sudoku Exchange digits", "https://sudokuexchange.com/play/?s=" + strings.ReplaceAll(proper, ".", "0") + "&d=1", bare},
		{"SudokuWiki digits", "https://www.sudokuwiki.org/sudoku.htm?bd=" + proper, bare},
		{"SudokuWiki S9B", "https://www.sudokuwiki.org/Sudoku.htm?bd=" + s9b, solverMarks},
		{"bare S9B", s9b, solverMarks},
		{"older SudokuWiki", "sudokuwiki.org/sudoku.htm?bd=" + inPairs(32, func(g, e int, m sudoku.Digits) int { return int(all(g, e, m)) | min(g, 1) }), olderWiki},
		{"sudoku.coach", coach(`,"givenConstraints":[],"regions":[[0,1,2,9,10,11,18,19,20]]`), bare},
		{"sudoku.coach link", "https://sudoku.coach/en/play/" + coach(`,"userDigits":"004`+strings.Repeat("0", 78)+`","userCellCandidates":"0-0-0-68","userBoxCandidates":"0-0-0-256"`), cornered},
		{"Solo", "3x3:" + soloGivens, bare},
		{"Solo link", "https://example.org/js/solo.html#3x3du%3A" + soloGivens, bare},
		{"our export", solverMarks.String(), solverMarks},
	}
})

func TestFormatsAreRead(t *testing.T) {
	for _, s := range formatSamples() {
		t.Run(s.name, func(t *testing.T) {
			for _, text := range []string{
				s.text, flatten(s.text), strings.ReplaceAll(s.text+"\n", "\n", "\r\n"), inUTF16("\ufeff"+s.text, false),
				"Stuck on this one:\n```\n" + s.text + "\n```\nThanks", "Stuck on this one: " + flatten(s.text) + " Thanks",
			} {
				got, err := sudoku.ParseSavedGame(text)
				if err != nil || got != s.want {
					t.Fatalf("read %q\n as %v, %v\nwant %v", text, got, err, s.want)
				}
			}
			g := s.want.Givens.String()
			wantPuzzles(t, pasted+"\n"+s.text+"\n"+s.text+"\n"+nineLines(rowsOf(other)), pasted, g, g, other)
		})
	}
}

func TestFormatsOfSeveralPuzzlesKeepTheirOrder(t *testing.T) {
	level := func(puzzle string) string {
		return `{"puzzle_data":{"solution":[` + commas(pastedSolution) + `],"puzzle":[` + commas(puzzle) + `]}}`
	}
	times := `{"medium":` + level(proper) + `,"hard":` + level(pasted) + `,"easy":` + level(other) + "}"
	list := "[" + level(proper) + "," + level(pasted) + "," + level(other) + "]"
	games := "<opensudoku>" + fmt.Sprintf(`<game data="%s"/><game data="%s"/>`+"\n"+`<game data="%s"/>`, proper, pasted, other) + "</opensudoku>"
	for _, text := range []string{times, indented(times), list, indented(list), strings.ReplaceAll(indented(list), "},\n  {", "}, {"), games} {
		wantPuzzles(t, text, proper, pasted, other)
	}
	wantPuzzles(t, "sudokupad.app/abc\n"+s9b+"\nsudokuexchange.com/play/?s="+exchangeForm+"\nhttps://sudoku.coach/en/s/abc", broken, proper, proper, broken)
	wantPuzzles(t, "https://sudokupad.app/abc\n"+proper, proper)
}

func TestACollectionMayPassTheLimitOnAnObject(t *testing.T) {
	item := indented(`{"puzzle":"`+proper+`","solution":"`+otherSolution+`","note":"`+strings.Repeat("a", 5000)+`"}`) + ",\n"
	got := readEach(t, strings.NewReader("{\n\"puzzles\": [\n"+strings.Repeat(item, 300)+"{}\n]\n}"))
	if len(got) != 300 || strings.Count(strings.Join(got, ""), proper) != 300 {
		t.Errorf("read %d puzzles, want the same one 300 times", len(got))
	}
}

// A refusal is a text and a part of its error.
type refusal struct {
	text    string
	problem sudoku.Problem
	says    string
}

var formatRefusals = sync.OnceValue(func() []refusal {
	const variant, size, damaged = sudoku.Variant, sudoku.OtherSize, sudoku.Damaged
	link := packedFPuzzles("classic")
	return []refusal{
		{`{"puzzle": ["` + proper + `"],` + "\n" + `"solution": [[5, 3, 4]],` + "\n}", damaged, "JSON"},
		{indented(ipuz(`,"cages":[{"cells":[[1,1]],"value":5}]`)), variant, "killer"},
		{ipuz(`,"zones":[{"cells":[[1,1]]}]`), variant, "zones"},
		{strings.Replace(ipuz(""), "sudoku#", "sudoku/diagonalsudoku#", 1), variant, "diagonal"},
		{fPuzzles(`,"text":[{}],"thermometer":[{"lines":[["R1C1"]]}]`), variant, "thermometer"},
		{fPuzzles(`,"diagonal-":true`), variant, "diagonal"},
		{fPuzzles(`,"@renban **":[{}]`), variant, "(renban)"},
		{"https://f-puzzles.com/?load=" + packedFPuzzles("anti-knight"), variant, "anti-knight"},
		{`{"variant":"Killer","puzzle":"` + proper + `"}`, variant, "killer"},
		{coach(`,"givenConstraints":[{"type":"arrow"}]`), variant, "arrow"},
		{coach(`,"regions":[[0,1,2,3,9,10,11,18,19]]`), variant, "jigsaw"},
		{"https://www.sudokuwiki.org/sudokux.aspx?bd=" + proper, variant, "diagonal"},
		{"X" + s9b[1:], variant, "diagonal"},
		{"9j:zzzc," + "zzv" + strings.Repeat("_", 72), variant, "jigsaw"},
		{"3x3x:" + soloGivens, variant, "diagonal"},
		{strings.Repeat("12345678.", 81), variant, "sukaku"},

		{"1..4\n.4..\n..4.\n3..2", size, "4x4"},
		{"1 0 | 0 4\n0 4 | 0 0\n----+----\n0 0 | 4 0\n3 0 | 0 2", size, "4x4"},
		{"1,,,4\n,4,1,\n2,,4,\n3,,,2", size, "4x4"},
		{"[[1,0,0,4],[0,4,0,0],[0,0,4,0],[3,0,0,2]]", size, "4x4"},
		{`{"puzzle":[[1,0,0,4],[0,4,0,0],[0,0,4,0],[3,0,0,2]]}`, size, "4x4"},
		{"1004040000403002", size, "4x4"},
		{strings.Repeat("1 . . 2 . 6\n. . 3 . . 4\n", 3), size, "6x6"},
		{"2x3:a1b2_3zd", size, "6x6"},
		{strings.Repeat("1.A.G...2...b..9\n", 16), size, "16x16"},
		{strings.Repeat("0123456789ABCDE.", 16), size, "16x16"},
		{strings.Repeat("16  0  0  3 12  0  0  0  1  0  0  0 10  0  0  9\n", 16), size, "16x16"},
		{`{"size":6,"grid":[` + strings.Repeat(`[{},{},{},{},{},{}],`, 5) + `[{},{},{},{},{},{}]]}`, size, "6x6"},

		{"https://sudoku.coach/en/s/4Xyz", sudoku.EmptyLink, "never fetched"},
		{"Try this!\nhttps://sudokupad.app/h3ll0w0rld", sudoku.ShortLink, "never fetched"},
		{"https://www.f-puzzles.com/?id=y4abc123", sudoku.EmptyLink, "never fetched"},
		{"https://example.com/puzzle/123456789", sudoku.EmptyLink, "never fetched"},
		{"https://discord.com/channels/803511102246789120/803511102246789121/1203511102246789122", sudoku.EmptyLink, "never fetched"},
		{"https://puzz.link/p?sudoku/9/9/g3i685h4g8j71m2g1g5j4g", sudoku.OtherFormat, "puzz.link"},
		{"https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb9swDL3nVxQ662DJjr9uWdfs0qXbmqEoDCNwEncx5sSdE6", sudoku.OtherFormat, "Penpa"},
		{"https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArg", sudoku.OtherFormat, "SudokuMaker"},
		{"SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nDESC    :57:" + soloGivens, sudoku.OtherFormat, "Solo save"},
		{"<ksudoku>\n <game>\n  <values>" + proper + "</values>\n </game>\n</ksudoku>", sudoku.OtherFormat, "KSudoku"},
		{strings.Repeat("5 3 124 26 7 2468 1489 1249 248\n", 8) + "u3 12 5 4 6 7 8 9 12", sudoku.OtherFormat, ".sdx"},
		{"3x3#123456789", sudoku.EmptyLink, "seed"},

		{indented(ipuz(""))[:1500], damaged, "JSON"},
		{fPuzzles("")[:700], damaged, "JSON"},
		{"f-puzzles.com/?load=" + link[:len(link)/2], damaged, "f-puzzles"},
		{coach("")[:70], damaged, "sudoku.coach"},
		{s9b[:100], damaged, "SudokuWiki"},
		{openSudoku(3, "|")[:400] + ">", damaged, "OpenSudoku"},
		{strings.Replace(openSudoku(3, "|"), "5|0|0|", "", 1), damaged, "OpenSudoku"},
		{strings.Replace(hoDoKu, ":216:", ":21:", 1), damaged, "HoDoKu"},
		{"3x3:" + soloGivens[2:], sudoku.WrongCellCount, "80 cells"},
		{`{"puzzle":` + strings.Replace(jsonRows(proper, "0"), "6,0,", "6,", 1) + "}", sudoku.WrongRowLength, "row B has 8"},
		{`{"puzzle":null,"solution":"` + properSolution + `"}`, sudoku.MissingPuzzle, "empty"},

		{`{"a":` + strings.Repeat("[", 40), sudoku.TooLarge, "nested"},
		{"f-puzzles.com/?load=" + packedFPuzzles("huge"), sudoku.TooLarge, "1 MiB"},
		{coach(`,"title":"` + strings.Repeat("a", 1<<20) + `"`), sudoku.TooLarge, "1 MiB"},
		{indented(ipuz(`,"notes":[` + strings.Repeat(`"`+strings.Repeat("a", 9999)+`",`, 110) + `""]`)), sudoku.TooLarge, "1 MiB"},
	}
})

func TestFormatsAreRefusedByName(t *testing.T) {
	for _, r := range formatRefusals() {
		for _, text := range []string{r.text, r.text + "\n"} {
			_, err := sudoku.Parse(text)
			if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != r.problem || !strings.Contains(e.Error(), r.says) {
				t.Errorf("Parse(%.200q) = %#v, want problem %d with %q", text, err, r.problem, r.says)
			}
		}
		wantPuzzles(t, r.text, broken)
		if r.problem != sudoku.EmptyLink && r.problem != sudoku.ShortLink {
			wantPuzzles(t, proper+"\n"+r.text+"\n"+other, proper, broken, other)
		}
	}
}

func TestOneTextSharesTheLimitOnUnpacking(t *testing.T) {
	code := coach(`,"title":"` + strings.Repeat("a", 600<<10) + `"`)
	_, err := sudoku.Parse(code + "\n" + code)
	if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.TooLarge || e.Line != 2 {
		t.Errorf("got %#v, want line 2 refused as too large", err)
	}
	wantPuzzles(t, code+"\n"+code, proper, proper)
}

func TestOneTextHasALimitOnFreeText(t *testing.T) {
	for _, junk := range []string{strings.Repeat(" ", 99) + "\n", "Some words, and then a few more of them.\n", "a 1 "} {
		_, err := sudoku.Parse(proper + "\n" + strings.Repeat(junk, 130<<10/len(junk)))
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.TooLarge || !strings.Contains(e.Error(), "128 KiB") {
			t.Errorf("%q repeated: got %v, want it refused as too large", junk, err)
		}
	}
	notes := `{"puzzle":"` + proper + `","notes":[` + strings.Repeat(`"`+strings.Repeat("a", 1024)+`",`, 130) + `""]}`
	if _, err := sudoku.Parse(`{"more":` + strings.Replace(notes, `"puzzle"`, `"solution"`, 1) + `,"data":` + notes + "}"); err == nil || !strings.Contains(err.Error(), "128 KiB") {
		t.Errorf("strings in JSON: got %v, want them refused as too large", err)
	}
	wantParsed(t, proper+"\n"+strings.Repeat(strings.Repeat(" ", 1023)+"\n", 128), proper)
	_, err := sudoku.Parse(strings.Repeat(proper+"\n"+other+","+otherSolution+"\n", 2000))
	if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.SeveralPuzzles || e.Count != 4000 {
		t.Errorf("plain lines: got %v, want them all counted", err)
	}
	// A link that lies too far along its line is not lost in silence.
	wantPuzzles(t, s9b+strings.Repeat(" ", 130<<10)+s9b, broken)
}

func TestAShortLinkIsRefusedWithItsName(t *testing.T) {
	for text, name := range map[string]string{
		"https://sudokupad.app/psxczr0jpr":                                            "psxczr0jpr",
		"Rated 3/5: <https://sudokupad.app/ann/classic-fun?setting-nogrid=1>, enjoy!": "ann/classic-fun",
		"https://app.crackingthecryptic.com/sudoku/4FN8RN9LfN.":                       "4FN8RN9LfN",
		"https://puzz.link/p?sudoku/9/9/g3\nhttps://sudokupad.app/classic-fun":        "classic-fun",
		"sudokupad.app/sudoku/?puzzleid=fpuzzlesyhkyz63b":                             "fpuzzlesyhkyz63b",
		"sudokupad.app/scfun/../../admin":                                             "scfun",
	} {
		_, err := sudoku.ParseSavedGame(text)
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Problem != sudoku.ShortLink || e.Name != name {
			t.Errorf("%q: got %#v, want the name %q", text, err, name)
		}
	}
}

func TestAWordForAMissingValueLeavesJSONReadable(t *testing.T) {
	for _, word := range []string{"NaN", "None", "undefined", "Infinity", "oops"} {
		cells := broken
		if word != "Infinity" && word != "oops" {
			cells = proper
		}
		for value, want := range map[string]string{word: broken, "[" + strings.NewReplacer(".", word, "0", word).Replace(commas(proper)) + "]": cells} {
			for _, solution := range []string{`"solution":"` + properSolution + `"`, `"solved":[` + commas(properSolution) + "]"} {
				for _, text := range []string{`{"puzzle":` + value + "," + solution + "}", "{" + solution + `,"puzzle":` + value + "}"} {
					wantPuzzles(t, text+"\n"+other, want, other)
					wantPuzzles(t, strings.ReplaceAll(text, ",", ",\n "), want)
				}
			}
		}
	}
}
