package render

import (
	"image"
	"image/color"
	"math"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// Lengths in pixels.
const (
	thinLine    = 2
	thickLine   = 4
	labelMargin = 36 // Above and to the left.
	plainMargin = 10
)

// A scale gives the pixels from one cell to the next, and from one candidate to the next.
// Cells are wider on a board with shapes, to leave room for cages.
type scale struct{ pitch, pitchWithShapes, notePitch int }

var (
	boardScale  = scale{58, 70, 17} // A phone shows it at about 60% of its size.
	figureScale = scale{76, 90, 24} // Larger, since its candidates are what is read.
)

// A layout places a board's cells, and the candidates within them, in a picture.
type layout struct {
	rules            sudoku.Rules
	shapes           []shape.Shape
	pitch, notePitch int
	grid             image.Rectangle
	size             image.Point           // Of the picture.
	labelled         [sudoku.NumCells]bool // Text stands at the top of the cell.
}

func newLayout(rules sudoku.Rules, s scale) layout {
	l := layout{rules: rules, shapes: rules.Shapes(), pitch: s.pitch, notePitch: s.notePitch}
	if len(l.shapes) > 0 {
		l.pitch = s.pitchWithShapes
	}
	l.grid = image.Rect(0, 0, rules.Size()*l.pitch, rules.Size()*l.pitch)
	drawn := l.grid
	for _, s := range l.shapes {
		from, to := s.Bounds()
		drawn = drawn.Union(image.Rectangle{l.pixel(from), l.pixel(to)})
		at := s.Points[0]
		if _, down := math.Modf(at[1]); s.Kind == shape.Text && down > 0.05 && down < 0.3 && l.pixel(at).In(l.grid) {
			l.labelled[sudoku.CellAt(int(at[1]), int(at[0]))] = true
		}
	}
	drawn = drawn.Intersect(l.grid.Inset(-sudoku.MaxMargin * l.pitch))
	l.grid = l.grid.Sub(drawn.Min).Add(image.Pt(labelMargin, labelMargin))
	l.size = drawn.Size().Add(image.Pt(labelMargin+plainMargin, labelMargin+plainMargin))
	return l
}

// pixel returns where a point of a shape lies.
func (l *layout) pixel(p shape.Point) image.Point {
	return l.grid.Min.Add(image.Pt(int(math.Round(p[0]*float64(l.pitch))), int(math.Round(p[1]*float64(l.pitch)))))
}

// cellBounds returns a cell with its half of the lines around it.
func (l *layout) cellBounds(c sudoku.Cell) image.Rectangle {
	return image.Rect(0, 0, l.pitch, l.pitch).Add(image.Pt(c.Column(), c.Row()).Mul(l.pitch)).Add(l.grid.Min)
}

func (l *layout) centre(c sudoku.Cell) image.Point { return centreOf(l.cellBounds(c)) }

// noteCentre returns where the candidate d stands in c: as on a telephone's keys, below any label.
func (l *layout) noteCentre(c sudoku.Cell, d sudoku.Digit) image.Point {
	rows := (l.rules.Size() + 2) / 3
	at := image.Pt(int(d-1)%3-1, int(d-1)/3).Mul(l.notePitch).Sub(image.Pt(0, (rows-1)*l.notePitch/2))
	if l.labelled[c] {
		at.Y = at.Y*6/7 + l.pitch/10
	}
	return l.centre(c).Add(at)
}

var labelFace = &typeface{font: bold, size: 24}

// drawBoard draws the coordinates, the shapes and the lines, over cells that have been tinted.
func (c *canvas) drawBoard() {
	c.drawShapes(false)
	lines := func(rows, columns, width int, colour color.RGBA) {
		for i := range c.rules.Size() + 1 {
			at := c.grid.Min.Add(image.Pt(i, i).Mul(c.pitch))
			if i%rows == 0 {
				c.fill(image.Rect(c.grid.Min.X, at.Y, c.grid.Max.X, at.Y).Inset(-width/2), colour)
			}
			if i%columns == 0 {
				c.fill(image.Rect(at.X, c.grid.Min.Y, at.X, c.grid.Max.Y).Inset(-width/2), colour)
			}
		}
	}
	rows, columns := c.rules.BoxSize()
	lines(1, 1, thinLine, c.thinLine)
	lines(rows, columns, thickLine, c.thickLine)
	c.drawShapes(true)
	for i := range c.rules.Size() {
		at := c.centre(sudoku.CellAt(i, i))
		c.print(labelFace.glyph('A'+rune(i)), image.Pt(labelMargin/2-1, at.Y), c.label)
		c.print(labelFace.glyph('1'+rune(i)), image.Pt(at.X, labelMargin/2-1), c.label)
	}
}
