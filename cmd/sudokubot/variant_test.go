package main

import (
	"image/png"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
)

const (
	soloKiller, soloKillerSolution = "2x2k:p,_aa_bab_____aaa,6_7a6b10d8_3c", "1432321443212143"
	smallPuzzle, smallSolution     = ".2.....43.....3.", "4213132431422431"
	openGrid                       = `{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]`
)

func TestEveryCommandTakesVariants(t *testing.T) {
	in := lines(soloKiller, smallPuzzle, openGrid+`,"diagonal+":true,"diagonal-":true}`)
	if got := sudokubot(t.Context(), in, "solve"); !strings.HasPrefix(got.out, lines(soloKillerSolution, smallSolution)) || !strings.HasSuffix(got.out, " multiple\n") {
		t.Errorf("solve: %+v", got)
	}
	wantOutcome(t, sudokubot(t.Context(), in, "count"), outcome{out: lines("1", "1", "48")})
	rated := strings.Fields(sudokubot(t.Context(), in, "rate").out)
	if len(rated) != 10 || rated[4] != smallPuzzle || rated[6] != "easy" || rated[9] != "multiple" {
		t.Fatalf("rate: %q", rated)
	}
	wantOutcome(t, sudokubot(t.Context(), rated[0], "solve"), outcome{out: lines(soloKillerSolution)})
	if got := sudokubot(t.Context(), soloKiller, "explain"); strings.Count(got.out, "cage") < 2 || got.status != 0 {
		t.Errorf("explain: %+v", got)
	}
}

func TestAPuzzleWithRulesThatCannotBeReadIsRefused(t *testing.T) {
	for more, cause := range map[string]string{
		`,"solution":"1234341221434321"`:            "setter's solution",
		`,"text":[{"cells":["R1C1"],"value":"!"}]`:  "drawings",
		`,"lockout":[{"lines":[["R1C1","R1C2"]]}]`:  "lockout",
		`,"killercage":[{"cells":["R1C1","R9C9"]}]`: "R9C9",
	} {
		for _, command := range []string{"solve", "count", "rate", "explain"} {
			if got := sudokubot(t.Context(), openGrid+more+"}", command); got.out != "invalid\n" || got.status != 1 || !strings.Contains(got.log, cause) {
				t.Errorf("%s with %s: %+v", command, more, got)
			}
		}
	}
	known := strings.TrimSuffix(sudokubot(t.Context(), soloKiller, "convert", "--format", "json").out, "}\n")
	if got := sudokubot(t.Context(), known+`,"lockout":true}`, "solve"); got.out != lines(soloKillerSolution) || !strings.Contains(got.log, "lockout") {
		t.Errorf("an unknown key beside one solution: %+v", got)
	}
	if got := sudokubot(t.Context(), soloKiller, "solve", "--algorithm", "fewest"); got.out != "invalid\n" || !strings.Contains(got.log, "classic") {
		t.Errorf("a plain solver: %+v", got)
	}
}

func TestWhatConvertWritesReadsBack(t *testing.T) {
	for _, text := range []string{easyPuzzle, smallPuzzle, soloKiller, "2x3:g3a6a2a6b5b2b1a3a2a6g", openGrid + "}"} {
		want, _ := sudoku.ParseSavedGame(text)
		for _, f := range []string{"line", "grid", "pretty", "json", "link"} {
			got := sudokubot(t.Context(), text, "convert", "--format", f)
			if (text == soloKiller || text[0] == '{') && (f == "grid" || f == "pretty") {
				if got.out != "invalid\n" || got.status != 1 {
					t.Errorf("%s as %s: %+v", text, f, got)
				}
			} else if again, err := sudoku.ParseSavedGame(got.out); again != want || err != nil {
				t.Errorf("%s as %s is %q, which reads as %v, %v", text, f, got.out, again, err)
			}
		}
	}
	if _, err := png.Decode(strings.NewReader(sudokubot(t.Context(), soloKiller, "convert", "--format", "png").out)); err != nil {
		t.Error(err)
	}
	s, err := sudoku.ParseSavedGame(sudokubot(t.Context(), soloKiller, "solve", "--format", "link").out)
	if err != nil || s.Rules.Format(s.Solution) != soloKillerSolution {
		t.Errorf("solve stores %v, %v", s.Solution, err)
	}
}

func TestGeneratedKindsCanBeSolved(t *testing.T) {
	for _, variant := range generate.Variants() {
		made := sudokubot(t.Context(), "", "generate", "--size", "6", "--variant", string(variant), "--seed", "1", "-n", "2")
		solved := sudokubot(t.Context(), made.out, "solve")
		if isLink := strings.HasPrefix(made.out, "https://sudokupad.app/"); isLink != (variant != generate.Classic) || len(solved.out) != 2*37 || solved.status != 0 {
			t.Errorf("%s: made %+v, solved %+v", variant, made, solved)
		}
	}
}

func TestARefusalListsTheChoicesInWords(t *testing.T) {
	for args, want := range map[string]string{
		"generate --size 6 --level master": "one of easy, medium, hard\n",
		"generate --technique guess":       "one of full-house, hidden-single, ",
		"explain --lang fr":                "one of en, zh-CN, zh-TW\n",
	} {
		if got := sudokubot(t.Context(), "", strings.Fields(args)...); !strings.Contains(got.log, want) || got.status != 2 {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}
