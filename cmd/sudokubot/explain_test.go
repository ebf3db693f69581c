package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestExplainAsJSONFillsTheGrid(t *testing.T) {
	for puzzle, level := range map[string]string{easyPuzzle: "easy", beyondPuzzle: "master"} {
		checkExplainedToTheEnd(t, puzzle, level)
	}
}

func checkExplainedToTheEnd(t *testing.T, puzzle, level string) {
	t.Helper()
	var got struct {
		Puzzle, Level string
		Rating        any
		Steps         []struct {
			Technique, Text  string
			Rating           float64
			Place, Eliminate []struct {
				Cell  string
				Digit int
			}
		}
	}
	if err := json.Unmarshal([]byte(sudokubot(t.Context(), puzzle, "explain", "--json").out), &got); err != nil {
		t.Fatal(err)
	}
	grid := []byte(got.Puzzle)
	for _, step := range got.Steps {
		rating, isNumber := got.Rating.(float64)
		if step.Technique == "" || step.Text == "" || isNumber && step.Rating > rating || step.Eliminate == nil {
			t.Errorf("step is %+v", step)
		}
		for _, p := range step.Place {
			grid[(p.Cell[0]-'A')*9+p.Cell[1]-'1'] = '0' + byte(p.Digit)
		}
	}
	if string(grid)+"\n" != sudokubot(t.Context(), puzzle, "solve").out || got.Level != level {
		t.Errorf("the steps give %s at level %q", grid, got.Level)
	}
}

func TestExplainSaysWhereLogicEnds(t *testing.T) {
	for _, tc := range []struct{ puzzle, text, json string }{
		{beyondPuzzle, "needs techniques harder", `"rating":"9.0+"`},
		{beyondPuzzle, "Search (9.0+)", `"technique":"search","rating":9.0,`},
		{easyPuzzle, "Full house", `"place":[{"cell":"`},
		{manySolutions, "several solutions", `"status":"multiple"`},
		{noSolution, unsolvable, `"rating":null,"level":null,"steps":[],"status":"unsolvable"`},
		{"words", invalid, `"status":"invalid"`},
	} {
		if got := sudokubot(t.Context(), tc.puzzle, "explain").out; !strings.Contains(got, tc.text) {
			t.Errorf("%s: %q lacks %q", tc.puzzle, got, tc.text)
		}
		if got := sudokubot(t.Context(), tc.puzzle, "explain", "--json").out; !json.Valid([]byte(got)) || !strings.Contains(got, tc.json) {
			t.Errorf("%s: %q lacks %q", tc.puzzle, got, tc.json)
		}
	}
}

func TestExplainInEachLanguage(t *testing.T) {
	for tag, box := range map[string]string{"en-GB": "box", "zh-CN": "宫", "zh-TW": "宮"} {
		if got := sudokubot(t.Context(), easyPuzzle, "explain", "--lang", tag); !strings.Contains(got.out, box) {
			t.Errorf("%s: %q lacks %q", tag, got.out, box)
		}
	}
}
