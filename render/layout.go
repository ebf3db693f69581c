package render

import (
	"image"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Lengths in pixels.
const (
	thinLine    = 2
	thickLine   = 4
	labelMargin = 34 // Above and to the left.
	plainMargin = 8
)

// A layout places the cells of a board, and the candidates within them.
type layout struct{ cellSize, notePitch int }

var (
	boardLayout  = layout{56, 16} // A phone shows it at about 60% of its size.
	figureLayout = layout{74, 24} // Larger, since its candidates are what is read.
)

func (l layout) boxPitch() int    { return 3*l.cellSize + 2*thinLine + thickLine }
func (l layout) gridSize() int    { return 3*l.boxPitch() + thickLine }
func (l layout) pictureSize() int { return labelMargin + l.gridSize() + plainMargin }

// edge returns where row or column i begins.
func (l layout) edge(i int) int {
	return labelMargin + thickLine + i/3*l.boxPitch() + i%3*(l.cellSize+thinLine)
}

func (l layout) cellBounds(c sudoku.Cell) image.Rectangle {
	return image.Rect(0, 0, l.cellSize, l.cellSize).Add(image.Pt(l.edge(c.Column()), l.edge(c.Row())))
}

func (l layout) houseBounds(h sudoku.House) image.Rectangle {
	cells := h.Cells()
	return l.cellBounds(cells[0]).Union(l.cellBounds(cells[8]))
}

// noteCentre returns where the candidate d stands in c: as on a telephone's keys.
func (l layout) noteCentre(c sudoku.Cell, d sudoku.Digit) image.Point {
	return centreOf(l.cellBounds(c)).Add(image.Pt(int(d-1)%3-1, int(d-1)/3-1).Mul(l.notePitch))
}

// drawGrid draws the lines and the coordinates, and leaves the cells to be filled.
func (c *canvas) drawGrid(l layout) {
	c.fill(image.Rect(0, 0, l.gridSize(), l.gridSize()).Add(image.Pt(labelMargin, labelMargin)), c.thickLine)
	for i := range 9 {
		c.fill(l.houseBounds(sudoku.Box.House(i)), c.thinLine)
		middle := l.edge(i) + l.cellSize/2
		c.print(c.labels['A'+rune(i)].stamp, image.Pt(labelMargin/2, middle), c.label)
		c.print(c.labels['1'+rune(i)].stamp, image.Pt(middle, labelMargin/2), c.label)
	}
}
