package sudoku_test

import (
	"errors"
	"regexp"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func FuzzJSON(f *testing.F)         { fuzzFormat(f, `"puzzle"`) }
func FuzzIpuz(f *testing.F)         { fuzzFormat(f, `ipuz`) }
func FuzzFPuzzles(f *testing.F)     { fuzzFormat(f, `"grid"`) }
func FuzzFPuzzlesLink(f *testing.F) { fuzzFormat(f, `f-?puzzles`) }
func FuzzOpenSudoku(f *testing.F)   { fuzzFormat(f, `<game`) }
func FuzzCandidates(f *testing.F)   { fuzzFormat(f, `^[-*+|.1-9\s]{200,}$`) }
func FuzzHoDoKu(f *testing.F)       { fuzzFormat(f, `^:`) }
func FuzzExchange(f *testing.F)     { fuzzFormat(f, `sudokuexchange`) }
func FuzzSudokuWiki(f *testing.F)   { fuzzFormat(f, `sudokuwiki|^[SX]9B`) }
func FuzzCoachCode(f *testing.F)    { fuzzFormat(f, `SCv7`) }
func FuzzSolo(f *testing.F)         { fuzzFormat(f, `\dx3|^9j`) }
func FuzzOtherSizes(f *testing.F)   { fuzzFormat(f, `^\[*[01]`) }
func FuzzExport(f *testing.F)       { fuzzFormat(f, ` marks:`) }

// A change to a packed code only breaks its checksum, so this changes what is packed.
func FuzzCoachContent(f *testing.F) {
	f.Add(`,"userDigits":"` + properSolution + `","userCellCandidates":"0-68","userBoxCandidates":"256"`)
	f.Add(`,"givenConstraints":[{"type":"arrow"}],"regions":[[0,1,2,9,10,11,18,19,20]]`)
	f.Fuzz(func(t *testing.T, more string) { wantGameOrCause(t, coach(more)) })
}

// fuzzFormat fuzzes the reader, starting from the samples and refusals that match a pattern.
func fuzzFormat(f *testing.F, pattern string) {
	var texts []string
	for _, s := range formatSamples() {
		texts = append(texts, s.text)
	}
	for _, r := range formatRefusals() {
		if r.problem != sudoku.TooLarge {
			texts = append(texts, r.text)
		}
	}
	signature, seeds := regexp.MustCompile(pattern), 0
	for _, text := range texts {
		if signature.MatchString(text) {
			f.Add(text)
			seeds++
		}
	}
	if seeds == 0 {
		f.Fatalf("no sample matches %s", pattern)
	}
	f.Fuzz(wantGameOrCause)
}

// wantGameOrCause checks that text is refused with a cause, or read as a game that survives an export.
func wantGameOrCause(t *testing.T, text string) {
	s, err := sudoku.ParseSavedGame(text)
	if err != nil {
		if e, ok := errors.AsType[*sudoku.ParseError](err); !ok || e.Line < 1 || e.Problem == 0 || len(e.Name) > 200 {
			t.Fatalf("error is %#v", err)
		}
		return
	}
	if again, err := sudoku.ParseSavedGame(s.String()); again != s {
		t.Fatalf("%v reads back as %v, %v", s, again, err)
	}
	for _, text := range []string{s.JSON(), s.Link()} {
		if again, err := sudoku.ParseSavedGame(text); err != nil || again.Givens != s.Givens || len(again.Rules.Constraints()) != len(s.Rules.Constraints()) {
			t.Fatalf("%s reads back as %v, %v", text, again, err)
		}
	}
}
