package sudoku_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
)

func TestParseCell(t *testing.T) {
	for want := range sudoku.NumCells {
		for _, name := range []string{want.String(), strings.ToLower(want.String())} {
			if got, err := sudoku.ParseCell(name); got != want || err != nil {
				t.Errorf("ParseCell(%q) = %v, %v", name, got, err)
			}
		}
	}
	for _, name := range []string{"", "A", "A0", "J1", "A10", " A1", "5C", "r1c1", "@1", "!1", "A:", "é"} {
		if got, err := sudoku.ParseCell(name); err == nil {
			t.Errorf("ParseCell(%q) = %v, want an error", name, got)
		}
	}
}

func TestJSONIsReadableAndReadsBack(t *testing.T) {
	for _, tc := range []struct {
		value any
		json  string
	}{
		{[]sudoku.Cell{0, 22}, `["A1","C5"]`},
		{[]sudoku.Digit{0, 9}, `[0,9]`},
		{[]sudoku.House{2, 26}, `["row C","box 9"]`},
		{[]sudoku.HouseKind{sudoku.Box}, `["box"]`},
		{[]sudoku.Solutions{sudoku.OneSolution}, `["one solution"]`},
		{[]sudoku.Algorithm{sudoku.Fewest}, `["fewest"]`},
		{[]sudoku.Problem{sudoku.WrongCellCount}, `["wrong-cell-count"]`},
		{map[sudoku.Cell]sudoku.Digit{22: 7}, `{"C5":7}`},
		{map[sudoku.Digit]sudoku.Cell{7: 22}, `{"7":"C5"}`},
		{
			sudoku.Clash{Digit: 5, House: 2, Cells: [2]sudoku.Cell{20, 24}},
			`{"Digit":5,"House":"row C","Cells":["C3","C7"]}`,
		},
	} {
		if data, err := json.Marshal(tc.value); string(data) != tc.json {
			t.Errorf("%v is written as %s, %v; want %s", tc.value, data, err, tc.json)
		}
		got := reflect.New(reflect.TypeOf(tc.value))
		if err := json.Unmarshal([]byte(tc.json), got.Interface()); err != nil || !reflect.DeepEqual(got.Elem().Interface(), tc.value) {
			t.Errorf("%s is read as %v, %v; want %v", tc.json, got.Elem(), err, tc.value)
		}
	}
	for _, data := range []string{`"J1"`, `"22"`, `""`, `true`} {
		if err := json.Unmarshal([]byte(data), new(sudoku.Cell)); err == nil {
			t.Errorf("%s was read as a cell", data)
		}
	}
}
