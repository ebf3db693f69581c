package render_test

import (
	"bytes"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

func rulesOf(tb testing.TB, setup sudoku.Setup) sudoku.Rules {
	tb.Helper()
	rules, err := sudoku.NewRules(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

// keep saves a picture to be looked at, if SUDOKU_SCREENSHOTS names a folder.
func keep(t *testing.T, name string, file []byte) {
	if folder := os.Getenv("SUDOKU_SCREENSHOTS"); folder != "" {
		if err := os.WriteFile(filepath.Join(folder, name+".png"), file, 0o644); err != nil {
			t.Error(err)
		}
	}
}

// killerView is a board full of cages and pencil marks.
func killerView(tb testing.TB) render.View {
	setup := sudoku.Setup{Size: 9}
	for _, box := range []sudoku.Cell{0, 3, 6, 27, 30, 33, 54, 57, 60} {
		for i, cage := range []cells{{0, 1, 9}, {2, 11}, {10, 18, 19, 20}} {
			for j := range cage {
				cage[j] += box
			}
			setup.Clues = append(setup.Clues, sudoku.Clue{Kind: "killercage", Cells: cage, Value: 6 + 2*i + int(box)%10})
		}
	}
	v := busyView()
	v.Rules, v.Givens = rulesOf(tb, setup), sudoku.Grid{}
	return v
}

func TestSmallBoardsAsText(t *testing.T) {
	v := render.View{Rules: rulesOf(t, sudoku.Setup{Size: 6}), Givens: sudoku.Grid{0: 1, 8: 9, 50: 6}, Entries: sudoku.Grid{1: 3, 2: 5}, Last: cells{2}, MarkEntries: true}
	v.Selected, v.Notes[21] = v.Rules.CellsOf(sudoku.Box.House(3)), sudoku.AllDigits
	const want = `  1 2 3   4 5 6
A 1 3[5]| . . .
B . . . | . . .
  ------#########
C . . . # . . . #
D . . . # . . . #
  ------#########
E . . . | . . .
F . . . | . . 6
     4       5       6
C 123456 |   .   |   .
D    .   |   .   |   .`
	if got := render.Text(v) + "\n" + render.Notes(v, 3); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := render.Text(render.View{Rules: rulesOf(t, sudoku.Setup{Size: 5})}); got[:24] != "  1 2 3 4 5\nA . . . . .\n" {
		t.Errorf("a board with no boxes is\n%s", got)
	}
}

func TestKindsOfLineDifferWithoutColour(t *testing.T) {
	files := make(map[string][]byte)
	for _, kind := range sudoku.ClueKinds() {
		if kind.Form() == sudoku.OnLine {
			clue := sudoku.Clue{Kind: kind, Cells: cells{0, 1, 11, 12}}
			file := picture(t, render.View{Rules: rulesOf(t, sudoku.Setup{Size: 7, Clues: []sudoku.Clue{clue}})})
			keep(t, string(kind), file)
			files[string(kind)] = file
		}
	}
	checkDistinctInPhotocopies(t, files, 180, 15)
}

func TestAPictureGrowsToHoldOutsideClues(t *testing.T) {
	size := func(place [2]int) (width, height int) {
		clues := []sudoku.Clue{{Kind: "odd", Cells: cells{0}}, {Kind: "xsum", Value: 9, Place: place, Hidden: place[0] == 0}}
		config, err := png.DecodeConfig(bytes.NewReader(picture(t, render.View{Rules: rulesOf(t, sudoku.Setup{Size: 6, Clues: clues})})))
		if err != nil {
			t.Fatal(err)
		}
		return config.Width, config.Height
	}
	plainWidth, plainHeight := size([2]int{0, -1})
	if width, height := size([2]int{6, 2}); width != plainWidth || height < plainHeight+40 {
		t.Errorf("%d by %d with a clue below, and %d by %d without", width, height, plainWidth, plainHeight)
	}
}

func TestSeeThroughPaintIsLaidOnce(t *testing.T) {
	there := []shape.Point{{0.3, 0.5}, {2.5, 0.5}}
	draw := func(points []shape.Point) []byte {
		return picture(t, render.View{Rules: rulesOf(t, sudoku.Setup{Size: 4, Drawings: []shape.Shape{shape.Line(points, 0xff000080, 0.3)}})})
	}
	if !bytes.Equal(draw(there), draw(append(there, there[0]))) {
		t.Error("a path is darker where it runs back over itself")
	}
}

func TestAKillersPictureIsSmallAndLightInBothThemes(t *testing.T) {
	v := killerView(t)
	light := picture(t, v)
	keep(t, "killer", light)
	if v.Theme = render.Dark; len(light) > 60_000 || !bytes.Equal(light, picture(t, v)) {
		t.Errorf("it takes %d bytes, or has other colours in the dark theme", len(light))
	}
	f := busyFigure(1)
	f.Rules = v.Rules
	keep(t, "killer-figure", figurePicture(t, f))
}

func BenchmarkKillerPNG(b *testing.B) {
	v := killerView(b)
	size := len(picture(b, v))
	for b.Loop() {
		if err := render.PNG(io.Discard, v); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(size), "bytes/picture")
}
