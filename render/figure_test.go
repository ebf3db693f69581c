package render_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

type candidates = [sudoku.NumCells]sudoku.Digits

func figurePicture(tb testing.TB, f render.Figure) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := render.FigurePNG(&file, f); err != nil {
		tb.Error(err)
	}
	return file.Bytes()
}

// busyFigure has more candidates and arrows than all but the hardest steps.
func busyFigure(seed uint64) render.Figure {
	random := rand.New(rand.NewPCG(seed, 0))
	f := render.Figure{Houses: []sudoku.House{1, 22}, Covers: []sudoku.House{11}, OtherCells: cells{4}, Theme: render.Theme(seed % 2)}
	for c := range sudoku.NumCells {
		if c%4 == 3 {
			f.Givens[c] = sudoku.Digit(1 + random.IntN(9))
		}
		f.Candidates[c] = sudoku.Digits(random.Uint32())
	}
	for i := range 30 {
		from, d := sudoku.Cell(random.IntN(81)), sudoku.Digit(1+random.IntN(9))
		to := from.Peers()[random.IntN(20)]
		f.Off[from] |= sudoku.DigitsOf(d)
		f.On[to] |= sudoku.DigitsOf(d)
		f.Cells = append(f.Cells, from, to)
		f.Links = append(f.Links, render.Link{From: cells{from}, FromDigit: d, To: cells{to}, ToDigit: d, Strong: i%2 == 0})
	}
	return f
}

func TestNothingInAFigureDependsOnColour(t *testing.T) {
	five := candidates{40: sudoku.DigitsOf(5)}
	link := func(from, to cells, strong bool) []render.Link {
		return []render.Link{{From: from, FromDigit: 5, To: to, ToDigit: 5, Strong: strong}}
	}
	for _, theme := range []render.Theme{render.Light, render.Dark} {
		files := make(map[string][]byte)
		for name, f := range map[string]render.Figure{
			"empty":      {},
			"given":      {Givens: sudoku.Grid{40: 5}},
			"placed":     {Placed: sudoku.Grid{40: 5}},
			"candidate":  {Candidates: five},
			"on":         {On: five},
			"off":        {Off: five},
			"struck":     {Struck: five},
			"house":      {Houses: []sudoku.House{4}},
			"cover":      {Covers: []sudoku.House{4}},
			"cell":       {Cells: cells{40}},
			"other cell": {OtherCells: cells{40}},
			"crossed":    {Crossed: cells{40}},
			"strong":     {Links: link(cells{36}, cells{40}, true)},
			"weak":       {Links: link(cells{36}, cells{40}, false)},
			"reversed":   {Links: link(cells{40}, cells{36}, true)},
			"group":      {Links: link(cells{36}, cells{40, 41}, true)},
		} {
			f.Theme = theme
			files[name] = figurePicture(t, f)
		}
		checkDistinctWithoutColour(t, files)
		if testing.Short() {
			break
		}
	}
}

func TestBusyFiguresAreSmallAndRepeatable(t *testing.T) {
	for seed := range uint64(4) {
		file := figurePicture(t, busyFigure(seed))
		if len(file) > 60_000 || !bytes.Equal(file, figurePicture(t, busyFigure(seed))) {
			t.Errorf("seed %d: takes %d bytes, or changed when drawn again", seed, len(file))
		}
	}
}

func TestAFigureIgnoresWhatIsOutOfRange(t *testing.T) {
	f := render.Figure{
		Houses: []sudoku.House{27}, Covers: []sudoku.House{255}, Cells: cells{81}, OtherCells: cells{255}, Crossed: cells{81},
		On: candidates{^sudoku.AllDigits}, Placed: sudoku.Grid{10}, Theme: 9,
		Links: []render.Link{
			{},
			{From: cells{0}, FromDigit: 1, To: cells{1, 81}, ToDigit: 1},
			{From: cells{0}, FromDigit: 10, To: cells{5}, ToDigit: 1},
			{From: cells{0}, FromDigit: 1, To: cells{0}, ToDigit: 1},
		},
	}
	if !bytes.Equal(figurePicture(t, f), figurePicture(t, render.Figure{})) {
		t.Error("got something other than the empty board")
	}
}

func BenchmarkFigurePNG(b *testing.B) {
	f := busyFigure(0)
	size := len(figurePicture(b, f))
	b.ReportAllocs()
	for b.Loop() {
		if err := render.FigurePNG(io.Discard, f); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(size), "bytes/picture")
}
