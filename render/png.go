package render

import (
	"image"
	"image/color"
	"io"
	"math"

	"github.com/sudokubot/sudokubot/sudoku"
)

var (
	givenFace = &typeface{font: bold, size: 40}
	entryFace = &typeface{font: regular, size: 39}
	noteFace  = &typeface{font: medium, size: 18}
)

// PNG writes the board to w as a picture with coordinates and the shapes of its rules. It has its own
// background, so it reads the same on any page. That is light, unless the Theme is [Dark] and there are no shapes.
//
// Givens are bold, entries thin and blue. Each mark has a shape as well as a
// tint: the last move a filled corner, a marked cell a rounded frame, the
// highlighted digit a ring, and the selection a heavy outline.
func PNG(w io.Writer, v View) error {
	return writePNG(w, newLayout(v.Rules, boardScale), v.Theme, func(c *canvas) {
		squares := v.squares()
		for _, cell := range v.Rules.Cells() {
			c.fill(c.cellBounds(cell), c.background(squares[cell]))
		}
		c.drawBoard()
		for _, cell := range v.Rules.Cells() {
			c.drawSquare(cell, squares[cell], v.Highlight)
		}
		c.outline(v.onBoard(v.Selected), 2*thickLine, false, c.entry)
	})
}

func (c *canvas) drawSquare(cell sudoku.Cell, s square, highlight sudoku.Digit) {
	r, centre := c.cellBounds(cell), c.centre(cell)
	if s.last {
		corner := func(x, y float64) float64 { return max((y-x-15)/math.Sqrt2, x, -y) }
		c.paint(corner, image.Pt(r.Max.X-1, r.Min.Y+1), 16, c.given)
	}
	if s.marked {
		reach := c.pitch/2 - 3 // Close to the lines, and so clear of a cage's sum.
		c.paint(roundedBox(float64(reach), float64(reach), 8).border(3), centre, reach+2, c.markedFrame)
	}
	if s.highlighted {
		c.paint(disc(22).border(2.5), centre, 24, c.label)
	}
	c.drawDigit(s, centre, givenFace, entryFace)
	pencil := c.given
	if len(c.shapes) > 0 { // Clues are black, and marks must not pass for them.
		pencil = c.entry
	}
	for d := range s.notes.All() {
		at := c.noteCentre(cell, d)
		c.print(noteFace.digit(d), at, pencil)
		if d == highlight {
			c.paint(disc(9).border(1.4), at, 11, pencil)
		}
	}
}

// drawDigit draws the given or the entry of s, if it has one.
func (c *canvas) drawDigit(s square, centre image.Point, givens, entries *typeface) {
	switch {
	case s.entry:
		c.print(entries.digit(s.digit), centre, c.entry)
	case s.digit != 0:
		c.print(givens.digit(s.digit), centre, c.given)
	}
}

func (c *canvas) background(s square) color.RGBA {
	switch {
	case s.marked:
		return c.marked
	case s.last:
		return c.last
	case s.highlighted:
		return c.highlighted
	case s.selected:
		return c.selected
	}
	return c.paper
}
