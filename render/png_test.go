package render_test

import (
	"bytes"
	"errors"
	"image/color"
	"image/png"
	"io"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
)

func picture(tb testing.TB, v render.View) []byte {
	tb.Helper()
	var file bytes.Buffer
	if err := render.PNG(&file, v); err != nil {
		tb.Error(err)
	}
	return file.Bytes()
}

// photocopy returns the picture in black and white, where every tint is lost.
func photocopy(t *testing.T, v render.View) []bool {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(picture(t, v)))
	if err != nil {
		t.Fatal(err)
	}
	size := img.Bounds().Size()
	dark := make([]bool, size.X*size.Y)
	for i := range dark {
		dark[i] = color.GrayModel.Convert(img.At(i%size.X, i/size.X)).(color.Gray).Y < 128
	}
	return dark
}

func TestNothingDependsOnColour(t *testing.T) {
	five := sudoku.Grid{40: 5}
	notes := [sudoku.NumCells]sudoku.Digits{40: sudoku.DigitsOf(5)}
	seen := map[string][]bool{}
	for name, v := range map[string]render.View{
		"empty":            {},
		"given":            {Givens: five},
		"entry":            {Entries: five},
		"note":             {Notes: notes},
		"highlighted note": {Notes: notes, Highlight: 5},
		"last":             {Entries: five, Last: cells{40}},
		"marked":           {Entries: five, Marked: cells{40}},
		"selected":         {Entries: five, Selected: cells{40}},
		"highlighted":      {Entries: five, Highlight: 5},
	} {
		dark := photocopy(t, v)
		for other, otherDark := range seen {
			differing := 0
			for i := range dark {
				if dark[i] != otherDark[i] {
					differing++
				}
			}
			if differing < 40 {
				t.Errorf("%s and %s differ by only %d pixels in black and white", name, other, differing)
			}
		}
		seen[name] = dark
	}
}

func TestPicturesAreSmallAndTheSameWhenDrawnAtOnce(t *testing.T) {
	views := []render.View{{}, busyView()}
	for seed := range uint64(4) {
		views = append(views, randomView(rand.New(rand.NewPCG(seed, 0))))
	}
	var group sync.WaitGroup
	for i, v := range views {
		want := picture(t, v)
		if len(want) > 40_000 {
			t.Errorf("view %d takes %d bytes", i, len(want))
		}
		group.Go(func() {
			if !bytes.Equal(picture(t, v), want) {
				t.Errorf("view %d changed when drawn again", i)
			}
		})
	}
	group.Wait()
}

func TestPNGIgnoresWhatIsOutOfRange(t *testing.T) {
	v := render.View{Givens: sudoku.Grid{10}, Entries: sudoku.Grid{1: 255}, Selected: cells{81}, Highlight: 99}
	v.Notes[2] = ^sudoku.AllDigits
	if !bytes.Equal(picture(t, v), picture(t, render.View{})) {
		t.Error("got something other than the empty board")
	}
}

func TestAFailedWriteIsReportedAndSpoilsNoLaterPicture(t *testing.T) {
	want := picture(t, busyView())
	reader, writer := io.Pipe()
	go func() {
		_, _ = io.CopyN(io.Discard, reader, 2000)
		_ = reader.Close()
	}()
	if err := render.PNG(writer, busyView()); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want %v", err, io.ErrClosedPipe)
	}
	if !bytes.Equal(picture(t, busyView()), want) {
		t.Error("the next picture differs")
	}
}

func BenchmarkPNG(b *testing.B) {
	v := busyView()
	size := len(picture(b, v))
	b.ReportAllocs()
	for b.Loop() {
		if err := render.PNG(io.Discard, v); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(size), "bytes/picture")
}
