package shape_test

import (
	"reflect"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/shape"
)

func TestOutlineTurnsInsideEachCorner(t *testing.T) {
	got := shape.Outline([]shape.Point{shape.Centre(0, 0), shape.Centre(1, 0), shape.Centre(1, 1)}, 0.1)
	want := [][]shape.Point{{{0.9, 0.1}, {0.9, 1.1}, {1.9, 1.1}, {1.9, 1.9}, {0.1, 1.9}, {0.1, 0.1}, {0.9, 0.1}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOutlineGoesRoundHolesAndIslands(t *testing.T) {
	cells := []shape.Point{shape.Centre(3, 3)} // It touches the ring at a corner.
	for i := range 9 {
		if i != 4 {
			cells = append(cells, shape.Centre(i/3, i%3))
		}
	}
	if got := shape.Outline(cells, 0.1); len(got) != 3 {
		t.Errorf("got %v, want three loops", got)
	}
}

func TestColoursReadAsInCSS(t *testing.T) {
	for text, want := range map[string]shape.Colour{"#f00": 0xff0000ff, "#F008": 0xff000088, "#123456": 0x123456ff, "#12345678": 0x12345678, "red": 0, "#12345": 0, "123456": 0, `#"><b>`: 0} {
		var got shape.Colour
		if err := got.UnmarshalText([]byte(text)); got != want || (err == nil) != (want != 0) {
			t.Errorf("%s: got %08x, %v", text, uint32(got), err)
		}
	}
}
