// Package pencil reads the pencil marks in a grid's blank cells.
//
// Where each digit has its own ninth of the cell, a mark is read by its place,
// which works however small it is. In any other layout it is read by its shape.
package pencil

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/lattice"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

const leastPixels = 5.5 // The height of a mark whose shape can be read.

// Marks holds each cell's pencil marks.
type Marks = [sudoku.NumCells]sudoku.Digits

// A sheet is the blank cells of a grid.
type sheet struct {
	cells      [sudoku.NumCells]*cell // Nil where there is a large digit, or no ink.
	candidates Marks                  // What the large digits leave possible.
	height     int                    // Of the usual mark.
	peak       uint8                  // The ink of the usual mark.
}

// Read returns the marks in the cells that digits leaves blank, and whether it
// saw others that it could not read. Ink is how much brighter than their paper the
// large digits are. Outside a screenshot, marks that do not keep to ninths are taken for handwriting.
func Read(picture raster.Pyramid, grid *lattice.Grid, digits sudoku.Grid, ink int, isScreenshot bool) (marks Marks, skipped bool) {
	var s sheet
	faint := faintBeside(ink)
	if !isScreenshot { // Print may show through from the back of the page.
		faint *= 2
	}
	for c := range sudoku.NumCells {
		if digits[c] == 0 {
			s.cells[c], s.candidates[c] = cutCell(picture, grid[c], ink, faint), digits.Candidates(c)
		}
	}
	blots := s.blots()
	if len(blots) == 0 {
		return marks, false
	}
	s.height, s.peak = median(blots, blot.Dy), median(blots, func(b blot) uint8 { return b.peak })

	placed, used := s.byPlace(), sudoku.Digits(0)
	for _, m := range placed {
		used |= m
	}
	// By chance, about a third of the marks would be candidates, but all may be if they keep to a few places.
	fits := count(placed, placed) >= max(8, 10*s.strays(placed))
	if (!fits || used.Len() < 5) && float64(s.height)*grid[0].Size()/side >= leastPixels {
		shaped, unclear := s.byShape()
		n, agreed := count(shaped, shaped), count(shaped, placed)
		switch {
		case n < len(unclear) || n < 4 && !isScreenshot:
		case 2*agreed > n && s.strays(placed)+(n-agreed)/4 <= s.strays(shaped)+len(unclear): // Misread shapes would stray.
			fits = true
		case 2*s.strays(shaped) < n && n > 3*len(unclear) && isScreenshot: // Unlike the sums of a killer's cages.
			for _, c := range unclear {
				shaped[c] = 0
			}
			return shaped, len(unclear) > 0
		}
	}
	if fits {
		return placed, false
	}
	return marks, len(blots) >= 4 // Fewer may be specks.
}

func faintBeside(ink int) int { return max(ink/8, -ink/8, 12) }

// Occupied reports which cells surely hold pencil marks, in a screenshot whose digits
// are so small that marks may be nearly as high: a digit stands alone in the middle of
// its cell. It also returns the height of those marks, in cells. Ink is as for [Read].
func Occupied(picture raster.Pyramid, grid *lattice.Grid, ink int) (marked [sudoku.NumCells]bool, height float64) {
	var marks []blot
	for i, f := range grid {
		c := cutCell(picture, f, ink, faintBeside(ink))
		if c == nil || len(c.blots) == 0 {
			continue
		}
		tallest, all := slices.MaxFunc(c.blots, func(a, b blot) int { return a.Dy() - b.Dy() }), image.Rectangle{}
		for _, b := range c.blots {
			if 4*b.Dy() > 3*tallest.Dy() {
				all = all.Union(b.Rectangle)
				marked[i] = marked[i] || b.center().Sub(raster.Vec{X: side / 2, Y: side / 2}).Len() > side/5
			}
		}
		if marked[i] = marked[i] || 5*all.Dx() > 6*all.Dy() && len(c.blots) > 1 || all.Dx() > 2*all.Dy(); marked[i] {
			marks = append(marks, tallest)
		}
	}
	if len(marks) == 0 {
		return marked, 0
	}
	return marked, float64(median(marks, blot.Dy)) / side
}

func (s *sheet) blots() (all []blot) {
	for _, c := range s.cells {
		if c != nil {
			all = append(all, c.blots...)
		}
	}
	return all
}

// isMark rules out the blots that are too low or too pale, beside the others.
func (s *sheet) isMark(b blot) bool { return 5*b.Dy() > 3*s.height && b.peak > s.peak/3 }

// strays counts the marks that a large digit rules out.
func (s *sheet) strays(m Marks) int { return count(m, m) - count(m, s.candidates) }

// count counts the marks that a and b both have.
func count(a, b Marks) (n int) {
	for c := range a {
		n += (a[c] & b[c]).Len()
	}
	return n
}

func median[T cmp.Ordered](blots []blot, of func(blot) T) T {
	values := make([]T, len(blots))
	for i, b := range blots {
		values[i] = of(b)
	}
	slices.Sort(values)
	return values[len(values)/2]
}

// byPlace reads the marks as if each digit had its own ninth of the cell.
func (s *sheet) byPlace() (marks Marks) {
	xs, ys := s.thirds(func(b blot) float64 { return b.center().X }), s.thirds(func(b blot) float64 { return b.center().Y })
	for i, c := range s.cells {
		if c == nil {
			continue
		}
		for d := range sudoku.AllDigits.All() {
			x, y := xs[(d-1)%3], ys[(d-1)/3]
			place := image.Rect(x-s.height/3, y-s.height/2, x+s.height/3+1, y+(s.height+1)/2)
			standsNear := func(b blot) bool {
				return s.isMark(b) && b.center().Sub(raster.Vec{X: float64(x), Y: float64(y)}).Len() < side/9
			}
			// Ink alone finds a mark that touches others or is broken, and its blot one that is a little aside.
			if c.isInked(place, s.peak/3) || slices.ContainsFunc(c.blots, standsNear) {
				marks[i] |= sudoku.DigitsOf(d)
			}
		}
	}
	return marks
}

// thirds returns where the marks stand in each third of a cell, along one axis.
func (s *sheet) thirds(place func(blot) float64) (places [3]int) {
	const pitch = 0.28 * side
	for i := range places {
		expected := side/2 + float64(i-1)*pitch
		near := slices.DeleteFunc(s.blots(), func(b blot) bool { return math.Abs(place(b)-expected) > pitch/2 })
		if len(near) > 0 {
			expected = median(near, place)
		}
		places[i] = int(expected)
	}
	return places
}

// byShape reads the marks wherever they stand, and lists the cell of each blot that it cannot read.
func (s *sheet) byShape() (marks Marks, unclear []int) {
	for i, c := range s.cells {
		if c == nil {
			continue
		}
		for _, b := range c.blots {
			if !s.isMark(b) {
				continue
			}
			if run, odds := c.readRun(b, s.candidates[i]); odds >= 0.3 {
				marks[i] |= run
			} else {
				unclear = append(unclear, i)
			}
		}
	}
	return marks, unclear
}

// readRun reads a blot as the row of digits that it looks most like, and returns the odds of its least clear digit.
func (c *cell) readRun(b blot, candidates sudoku.Digits) (best sudoku.Digits, bestOdds float32) {
	const narrowest, usual, widest = 0.5, 0.75, 1.05 // The width of a digit and its gap, for a height of 1.
	width := float64(b.Dx())/float64(b.Dy()) + 0.1
	likeliest := max(int(math.Round(width/usual)), 1)
	for _, n := range [...]int{likeliest, likeliest + 1, likeliest - 1} {
		if each := width / float64(n); n < 1 || n > 9 || n > 1 && each < narrowest || each > widest && n != likeliest || bestOdds > 0.9 {
			continue
		}
		run, least, part := sudoku.Digits(0), float32(1), b
		for i := 1; i <= n && least > bestOdds; i++ {
			part.Max.X = b.Max.X
			if i < n {
				part.Max.X = c.gapNear(b, b.Min.X+b.Dx()*i/n)
			}
			d, odds := c.readMark(part, run, candidates)
			run, least, part.Min.X = run|sudoku.DigitsOf(d), min(least, odds), part.Max.X
		}
		if least > bestOdds {
			best, bestOdds = run, least
		}
	}
	return best, bestOdds
}

// readMark reads one digit that is not among those before it. Of two that it resembles, it prefers a candidate.
func (c *cell) readMark(b blot, before, candidates sudoku.Digits) (best sudoku.Digit, share float32) {
	odds, total := c.classify(b), float32(0)
	for class := range odds {
		if d := sudoku.Digit(class); d < 1 || d > 9 || !candidates.Has(d) || before.Has(d) {
			odds[class] /= 10
		}
		total += odds[class]
	}
	best = sudoku.Digit(1 + slices.Index(odds[1:10], slices.Max(odds[1:10])))
	return best, odds[best] / total
}

// gapNear returns the column of b, near x, that has the least ink.
func (c *cell) gapNear(b blot, x int) (gap int) {
	least, reach := math.MaxInt, b.Dy()/5
	for column := max(x-reach, b.Min.X); column <= min(x+reach, b.Max.X-1); column++ {
		sum := 0
		for y := b.Min.Y; y < b.Max.Y; y++ {
			sum += int(c.ink[y*side+column])
		}
		if sum < least {
			gap, least = column, sum
		}
	}
	return gap
}
