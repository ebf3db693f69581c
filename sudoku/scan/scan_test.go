package scan_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/draw"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// fresh returns a game with no entries.
func fresh(seed uint64) game {
	givens := randomGame(seeded(seed)).givens
	return game{givens: givens, digits: givens}
}

func wantGame(t *testing.T, m image.Image, want game) scan.Reading {
	t.Helper()
	got, err := scan.ReadImage(t.Context(), m)
	if err != nil || got.Digits != want.digits || got.Givens != want.givens {
		t.Errorf("error %v\ndigits %v\nwant   %v\ngivens %v\nwant   %v", err, got.Digits, want.digits, got.Givens, want.givens)
	}
	return got
}

func TestScreenshotsInRandomStyles(t *testing.T) {
	t.Parallel()
	seeds := uint64(10)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := seeded(seed)
			g := randomGame(r)
			s := randomStyle(r, []typeface{goFont})
			got, err := scan.Read(t.Context(), bytes.NewReader(s.file(g)))
			keepsHues := s.quality == 0 || s.quality >= 75
			if err != nil || got.Digits != g.digits || keepsHues && got.Givens != g.givens {
				t.Errorf("got %v with givens %v, %v\nwant %v with givens %v", got.Digits, got.Givens, err, g.digits, g.givens)
			}
		})
	}
}

func TestSmallDigitsAreRead(t *testing.T) {
	t.Parallel()
	s, g := roomy, fullyMarked(2)
	s.textSize, s.markSize = 0.33, 0.19
	for s.layout = range layouts {
		wantMarks(t, wantGame(t, s.draw(g), g), g)
	}
}

func TestMarksNearlyAsHighAsTheDigitsAreNoDigits(t *testing.T) {
	t.Parallel()
	s, g := roomy, fullyMarked(2)
	s.textSize, s.markSize = 0.28, 0.22
	g.marks[slices.IndexFunc(g.marks[:], func(m sudoku.Digits) bool { return m.Has(5) })] = sudoku.DigitsOf(5)
	wantMarks(t, wantGame(t, s.draw(g), g), g)
}

func TestAPuzzleIsPreferredToItsAnswer(t *testing.T) {
	t.Parallel()
	puzzle := fresh(1)
	solution, _, _ := sudoku.Solve(t.Context(), puzzle.givens)
	answer := game{givens: solution, digits: solution}
	for _, step := range []image.Point{{400, 0}, {0, 400}, {386, 0}, {0, 386}} {
		for _, pair := range [][2]game{{puzzle, answer}, {answer, puzzle}} {
			m := image.NewRGBA(image.Rectangle{Max: plain.screen.Add(step)})
			draw.Copy(m, image.Point{}, plain.draw(pair[0]), m.Rect, draw.Src, nil)
			draw.Copy(m, step, plain.draw(pair[1]), m.Rect, draw.Src, nil)
			if !wantGame(t, m, puzzle).OtherGrid {
				t.Error("the answer goes unmentioned")
			}
		}
	}
	wide := plain
	wide.screen.X = 900
	if wantGame(t, wide.draw(answer), answer).OtherGrid {
		t.Error("a lone answer is said to have another grid beside it")
	}
}

func TestAClearMistakeIsKept(t *testing.T) {
	t.Parallel()
	g := fresh(1)
	solution, _, _ := sudoku.Solve(t.Context(), g.givens)
	c := slices.Index(g.givens[:], 0)
	for d := range sudoku.AllDigits.All() {
		g.digits[c] = d
		if d != solution[c] {
			wantGame(t, plain.draw(g), g)
		}
	}
}

func TestEntriesThatLookLikeGivensAreGivens(t *testing.T) {
	t.Parallel()
	s, g := plain, randomGame(seeded(2))
	s.entry = s.given
	wantGame(t, s.draw(g), game{givens: g.digits, digits: g.digits})
}

func TestEntriesAreToldByWeightOrShadeAlone(t *testing.T) {
	t.Parallel()
	g := randomGame(seeded(2))
	bold, gray := plain, plain
	bold.entry, bold.boldGivens = bold.given, true
	gray.entry = rgb(0x808080)
	wantGame(t, bold.draw(g), g)
	wantGame(t, gray.draw(g), g)
}

func TestBoxLinesAloneAreEnough(t *testing.T) {
	t.Parallel()
	s, g := plain, randomGame(seeded(3))
	s.thin, s.related = s.paper, s.paper
	wantGame(t, s.draw(g), g)
	s.border = false
	wantGame(t, s.draw(g), g)
}

func TestDigitsAloneAreEnough(t *testing.T) {
	t.Parallel()
	s, g := plain, randomGame(seeded(3))
	s.thin, s.thick, s.related, s.roundSelection = s.paper, s.paper, s.paper, true
	s.screen, s.corner, s.thickLine = image.Pt(600, 600), image.Pt(10, 60), 8
	wantGame(t, s.draw(g), g)

	withoutTopRow := s.draw(g).SubImage(image.Rect(0, s.cellRect(9).Min.Y, 600, 600))
	if got, err := scan.ReadImage(t.Context(), withoutTopRow); !errors.Is(err, scan.ErrNoGrid) {
		t.Errorf("without the top row: got %v, %v; want ErrNoGrid", got.Digits, err)
	}
}

func TestALargeLoneMarkIsNoDigit(t *testing.T) {
	t.Parallel()
	s, g := plain, fresh(3)
	s.textSize = 0.85
	m := s.draw(g)
	write(m, middle(s.cellRect(sudoku.Cell(slices.Index(g.givens[:], 0)))), "7", s.regular, 0.42*float64(s.cell), s.entry)
	wantGame(t, m, g)
}

func TestTheTextCursorIsNoDigit(t *testing.T) {
	t.Parallel()
	s, g := roomy, fresh(3)
	s.textSize = 0.4
	m := s.draw(g)
	fill(m, image.Rect(0, -21, 2, 21).Add(middle(s.cellRect(sudoku.Cell(slices.Index(g.givens[:], 0))))), s.given)
	wantMarks(t, wantGame(t, m, g), g)
}

func TestLowOnesAndTwosAreDigits(t *testing.T) { // As old-style type draws them.
	t.Parallel()
	s, g := roomy, fresh(3)
	s.textSize = 0.5
	tall := g
	for c, d := range g.digits {
		if d <= 2 {
			tall.digits[c], tall.givens[c] = 0, 0
		}
	}
	m := s.draw(tall)
	for c, d := range g.digits {
		if d == 1 || d == 2 {
			write(m, middle(s.cellRect(sudoku.Cell(c))), d.String(), s.regular, 0.33*float64(s.cell), s.given)
		}
	}
	if got, err := scan.ReadImage(t.Context(), m); err != nil || got.Digits != g.digits {
		t.Errorf("got %v, %v; want %v", got.Digits, err, g.digits)
	}
}

func TestKeysThatAdjoinTheGridAreNoRowOfIt(t *testing.T) {
	t.Parallel()
	s, g := plain, randomGame(seeded(3))
	s.screen, s.thickLine = image.Pt(400, 440), s.thinLine
	m := s.draw(g)
	for i := range 9 {
		key := s.cellRect(sudoku.CellAt(8, i)).Add(image.Pt(0, s.cell+1))
		fill(m, key.Inset(-1), s.thick)
		fill(m, key, s.paper)
		write(m, middle(key), sudoku.Digit(i+1).String(), s.regular, 28, s.entry)
	}
	wantGame(t, m, g)
}

func TestTransparentPaperIsWhite(t *testing.T) {
	t.Parallel()
	s, g := plain, fresh(3)
	s.page, s.paper = color.RGBA{}, color.RGBA{}
	wantGame(t, s.draw(g), g)
}

// photograph returns page as a camera sees it: turned, in perspective, bent, shadowed and grainy.
func photograph(page *image.RGBA, size image.Point, degrees float64) *image.RGBA {
	small, r := image.NewRGBA(image.Rect(0, 0, 800, 600)), seeded(0)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	for y := range 600 {
		for x := range 800 {
			u, v := float64(x-400), float64(y-300)
			depth := 1.05 + v/2000
			u, v = (u*cos-v*sin)/depth, (u*sin+v*cos)/depth
			seen := color.RGBA{200, 200, 200, 255}
			if at := middle(page.Rect).Add(image.Pt(int(u), int(v+u*u/6000))); at.In(page.Rect) {
				seen = page.RGBAAt(at.X, at.Y)
			}
			gray := uint8(float64(seen.G)*(0.45+float64(x)/2000) + 8*r.Float64() + 20)
			small.SetRGBA(x, y, color.RGBA{gray, gray, gray - 10, 255})
		}
	}
	photo := image.NewRGBA(image.Rectangle{Max: size})
	draw.ApproxBiLinear.Scale(photo, photo.Rect, small, small.Rect, draw.Src, nil)
	return photo
}

func TestPhotosAreReadWhicheverWayUp(t *testing.T) {
	t.Parallel()
	g := fresh(4)
	for _, degrees := range []float64{-8, 35, 95, 184, 262} {
		t.Run(fmt.Sprint(degrees), func(t *testing.T) {
			wantGame(t, photograph(plain.draw(g), image.Pt(700, 525), degrees), g)
		})
	}
}

// table draws n by n cells, with a digit in every third.
func table(n int) image.Image {
	m := image.NewRGBA(image.Rect(0, 0, 40*n+2, 40*n+2))
	fill(m, m.Rect, color.Black)
	for i := range n * n {
		cell := image.Rect(2, 2, 40, 40).Add(image.Pt(i%n, i/n).Mul(40))
		fill(m, cell, color.White)
		if (i+i/n)%3 == 0 {
			write(m, middle(cell), sudoku.Digit(1+i%7).String(), goFont.regular, 28, color.Black)
		}
	}
	return m
}

func TestPicturesWithoutAWholeSudokuAreRefused(t *testing.T) {
	t.Parallel()
	wide := plain
	wide.cell, wide.screen = 120, image.Pt(1700, 500)
	noise := image.NewGray(image.Rect(0, 0, 300, 300))
	rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	for name, m := range map[string]image.Image{
		"no pixels":     image.NewGray(image.Rectangle{}),
		"one row":       image.NewGray(image.Rect(0, 0, 5000, 1)),
		"black":         image.NewGray(image.Rect(0, 0, 300, 300)),
		"noise":         noise,
		"an empty grid": plain.draw(game{}),
		"a row cut off": plain.draw(fresh(5)).SubImage(image.Rect(0, 0, 400, plain.cellRect(80).Min.Y+2)),
		"a number pad":  wide.draw(fresh(5)).SubImage(image.Rect(1200, 0, 1700, 500)),
		"6 by 6":        table(6),
		"8 by 8":        table(8),
		"12 by 12":      table(12),
		"16 by 16":      table(16),
	} {
		if got, err := scan.ReadImage(t.Context(), m); !errors.Is(err, scan.ErrNoGrid) {
			t.Errorf("%s: got %v, %v; want ErrNoGrid", name, got.Digits, err)
		}
	}
}

func TestLettersAreNotReadAsDigits(t *testing.T) {
	t.Parallel()
	m := plain.draw(game{})
	for c, d := range fresh(6).givens {
		if d != 0 {
			write(m, middle(plain.cellRect(sudoku.Cell(c))), string(" ACDEFHKMN"[d]), goFont.regular, 28, color.Black)
		}
	}
	if got, err := scan.ReadImage(t.Context(), m); !errors.Is(err, scan.ErrUnclear) {
		t.Errorf("got %v, %v; want ErrUnclear", got.Digits, err)
	}
}

func TestAnEndedContextStopsTheScan(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := scan.ReadImage(ctx, plain.draw(fresh(1))); !errors.Is(err, context.Canceled) {
		t.Errorf("ReadImage: got %v", err)
	}
	if _, err := scan.Read(ctx, bytes.NewReader(plain.file(fresh(1)))); !errors.Is(err, context.Canceled) {
		t.Errorf("Read: got %v", err)
	}
}

func benchmarkRead(b *testing.B, file []byte, want game) {
	b.ReportAllocs()
	for b.Loop() {
		if got, err := scan.Read(b.Context(), bytes.NewReader(file)); err != nil || got.Digits != want.digits {
			b.Fatal(got.Digits, err)
		}
	}
}

func BenchmarkScreenshot(b *testing.B) {
	s, g := plain, randomGame(seeded(2))
	s.screen, s.corner, s.cell, s.thinLine, s.thickLine = image.Pt(1170, 2532), image.Pt(24, 500), 122, 2, 6
	benchmarkRead(b, s.file(g), g)
}

// The photo lies on its side, as a phone stores one that was taken upright.
func BenchmarkPhoto12Megapixels(b *testing.B) {
	g := fresh(4)
	benchmarkRead(b, encode(photograph(plain.draw(g), image.Pt(4032, 3024), 95), 95), g)
}
