package render_test

import (
	"bytes"
	"errors"
	"image"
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

// photocopy returns the picture in black and white, where every tint lighter than the threshold is lost.
func photocopy(t *testing.T, file []byte, threshold uint8) []bool {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	paletted := img.(*image.Paletted)
	var isDark [256]bool
	for i, c := range paletted.Palette {
		isDark[i] = color.GrayModel.Convert(c).(color.Gray).Y < threshold
	}
	dark := make([]bool, len(paletted.Pix))
	for i, index := range paletted.Pix {
		dark[i] = isDark[index]
	}
	return dark
}

func TestNothingDependsOnColour(t *testing.T) {
	five := sudoku.Grid{40: 5}
	notes := [sudoku.NumCells]sudoku.Digits{40: sudoku.DigitsOf(5)}
	light, dark := make(map[string][]byte), make(map[string][]byte)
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
		light[name] = picture(t, v)
		v.Theme = render.Dark
		dark[name] = picture(t, v)
	}
	checkDistinctWithoutColour(t, light)
	checkDistinctWithoutColour(t, dark)
	checkDistinctWithoutColour(t, map[string][]byte{"light": light["empty"], "dark": dark["empty"]})
}

// checkDistinctWithoutColour fails if any two of the named pictures look alike in black and white.
func checkDistinctWithoutColour(t *testing.T, files map[string][]byte) {
	t.Helper()
	checkDistinctInPhotocopies(t, files, 128, 40)
}

func checkDistinctInPhotocopies(t *testing.T, files map[string][]byte, threshold uint8, pixels int) {
	t.Helper()
	seen := make(map[string][]bool)
	for name, file := range files {
		dark := photocopy(t, file, threshold)
		for other, otherDark := range seen {
			differing := 0
			for i := 0; i < len(dark) && differing < pixels; i++ {
				if dark[i] != otherDark[i] {
					differing++
				}
			}
			if differing < pixels {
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
