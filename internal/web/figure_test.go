package web

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func TestAFigureAsJSON(t *testing.T) {
	f := figure{
		Houses: []sudoku.House{0}, Cells: []sudoku.Cell{0},
		Links: []render.Link{{From: []sudoku.Cell{0}, FromDigit: 1, To: []sudoku.Cell{1, 2}, ToDigit: 1, Strong: true}},
	}
	f.Candidates[0], f.Candidates[1], f.Struck[1] = sudoku.DigitsOf(1, 2), sudoku.DigitsOf(1, 3), sudoku.DigitsOf(3)
	data, err := json.Marshal(f)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`"candidates":[6,10,0,`, `"cells":[0]`, `"covers":[]`, `"houses":[0]`, `"struck":[0,8,0,`,
		`"links":[{"from":[0],"fromDigit":1,"strong":true,"to":[1,2],"toDigit":1}]`,
	} {
		if !strings.Contains(string(data), want) {
			t.Errorf("%s lacks %s", data, want)
		}
	}
}
