package scan_test

import (
	"image"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan"
)

// roomy is [plain] with cells as large as a phone's.
var roomy = func() style {
	s := plain
	s.cell, s.screen = 90, image.Pt(850, 850)
	return s
}()

// fullyMarked returns a game with no entries, and every candidate marked.
func fullyMarked(seed uint64) game {
	g := fresh(seed)
	for c := range sudoku.NumCells {
		if g.digits[c] == 0 {
			g.marks[c] = g.digits.Candidates(c)
		}
	}
	return g
}

func wantMarks(t *testing.T, got scan.Reading, want game) {
	t.Helper()
	for c := range sudoku.NumCells {
		if got.Marks[c] != want.marks[c] {
			t.Errorf("%v has the marks %v, want %v", c, got.Marks[c], want.marks[c])
		}
	}
	if got.SkippedMarks {
		t.Error("marks are said to be skipped")
	}
}

func TestMarksAreReadInEachLayout(t *testing.T) {
	t.Parallel()
	s, g := roomy, fullyMarked(1)
	for _, s.theme = range themes[:2] {
		for s.layout = range layouts {
			wantMarks(t, wantGame(t, s.draw(g), g), g)
		}
	}
}

func TestMarksThatAreNoCandidatesAreKept(t *testing.T) {
	t.Parallel()
	s, g := roomy, fresh(1)
	c := sudoku.Cell(slices.Index(g.digits[:], 0))
	g.marks[c] = g.digits.Candidates(c) | sudoku.DigitsOf(slices.Max(g.digits[:9]))
	for s.layout = range layouts {
		wantMarks(t, wantGame(t, s.draw(g), g), g)
	}
}

func TestMarksThatWereNeverCleanedUpAreRead(t *testing.T) {
	t.Parallel()
	s, g := roomy, fresh(1)
	s.layout = inCorners
	for c, candidates := range fullyMarked(1).marks {
		if candidates.Len() == 3 {
			stale := sudoku.AllDigits &^ candidates
			g.marks[c] = candidates | sudoku.DigitsOf(stale.Lowest(), stale.Highest())
		}
	}
	wantMarks(t, wantGame(t, s.draw(g), g), g)
}

func TestMarksOnDiscsAndBesideTheLineAreRead(t *testing.T) {
	t.Parallel()
	s, g := roomy, fresh(1)
	m := s.draw(g)
	for c, candidates := range fullyMarked(1).marks {
		rect := s.cellRect(sudoku.Cell(c))
		switch {
		case candidates.Has(1) && !candidates.Has(4):
			g.marks[c] = sudoku.DigitsOf(1)
			write(m, rect.Min.Add(image.Pt(8, 18)), "1", s.regular, 22, s.given)
		case candidates.Has(4):
			g.marks[c] = sudoku.DigitsOf(4)
			fillDisc(m, middle(rect), 18, rgb(0xa0a0a0))
			write(m, middle(rect), "4", s.regular, 22, s.given)
		}
	}
	wantMarks(t, wantGame(t, m, g), g)
}

func TestAGridWithoutMarksHasNoneToSkip(t *testing.T) {
	t.Parallel()
	s, g := plain, fresh(4)
	s.roundSelection = true
	for _, s.theme = range themes {
		wantMarks(t, wantGame(t, s.draw(g), g), g)
	}
	wantMarks(t, wantGame(t, photograph(plain.draw(g), image.Pt(700, 525), 5), g), g)
}

func TestMarksThatCannotBeReadAreSaidToBeSkipped(t *testing.T) {
	t.Parallel()
	g, tiny, run := fullyMarked(4), plain, plain
	tiny.layout, tiny.markSize, run.layout = inCenter, 0.12, alongTop
	for name, m := range map[string]image.Image{
		"too small":  tiny.draw(g),
		"in a photo": photograph(run.draw(g), image.Pt(700, 525), 5),
	} {
		if got := wantGame(t, m, g); !got.SkippedMarks || got.Marks != (game{}).marks {
			t.Errorf("%s: skipped %v, with the marks %v", name, got.SkippedMarks, got.Marks)
		}
	}
}
