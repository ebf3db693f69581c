package render

import (
	"image"
	"image/color"
	"io"

	"github.com/sudokubot/sudokubot/sudoku"
)

// PNG writes the board to w as a square picture with coordinates. It has its own
// background, light unless the view's Theme is [Dark], so it reads the same on any page.
//
// Givens are bold, entries thin and blue. Each mark has a shape as well as a
// tint: the last move a filled corner, a marked cell a rounded frame, the
// highlighted digit a ring, and the selection a heavy outline.
func PNG(w io.Writer, v View) error {
	size := boardLayout.pictureSize()
	return writePNG(w, size, size, v.Theme, func(c *canvas) {
		c.drawGrid(boardLayout)
		squares := v.squares()
		for cell := range sudoku.NumCells {
			c.drawSquare(cell, squares[cell], v.Highlight)
		}
		c.outlineSelection(&squares)
	})
}

func (c *canvas) drawSquare(cell sudoku.Cell, s square, highlight sudoku.Digit) {
	r := boardLayout.cellBounds(cell)
	centre := centreOf(r)
	c.fill(r, c.background(s))
	if s.is(last) {
		c.print(c.corner, centre, c.given)
	}
	if s.is(marked) {
		c.print(c.frame, centre, c.markedFrame)
	}
	if s.is(highlighted) {
		c.print(c.ring, centre, c.label)
	}
	c.drawDigit(s, centre, c.givens, c.entries)
	for d := range s.notes.All() {
		at := boardLayout.noteCentre(cell, d)
		c.print(c.notes.digit(d), at, c.given)
		if d == highlight {
			c.print(c.noteRing, at, c.given)
		}
	}
}

// drawDigit draws the given or the entry of s, if it has one.
func (c *canvas) drawDigit(s square, centre image.Point, givens, entries typeface) {
	switch {
	case s.is(entry):
		c.print(entries.digit(s.digit), centre, c.entry)
	case s.digit != 0:
		c.print(givens.digit(s.digit), centre, c.given)
	}
}

func (c *canvas) background(s square) color.RGBA {
	switch {
	case s.is(marked):
		return c.marked
	case s.is(last):
		return c.last
	case s.is(highlighted):
		return c.highlighted
	case s.is(selected):
		return c.selected
	}
	return c.paper
}

// outlineSelection draws each side of a selected cell that faces no other selected cell.
func (c *canvas) outlineSelection(squares *[sudoku.NumCells]square) {
	const outside, inside = 5, 2
	isSelected := func(row, column int) bool {
		return row >= 0 && row < 9 && column >= 0 && column < 9 && squares[sudoku.CellAt(row, column)].is(selected)
	}
	for cell := range sudoku.NumCells {
		row, column := cell.Row(), cell.Column()
		if !isSelected(row, column) {
			continue
		}
		out, in := boardLayout.cellBounds(cell).Inset(-outside), boardLayout.cellBounds(cell).Inset(inside)
		for _, side := range [...]struct {
			shared bool
			bar    image.Rectangle
		}{
			{isSelected(row-1, column), image.Rect(out.Min.X, out.Min.Y, out.Max.X, in.Min.Y)},
			{isSelected(row+1, column), image.Rect(out.Min.X, in.Max.Y, out.Max.X, out.Max.Y)},
			{isSelected(row, column-1), image.Rect(out.Min.X, out.Min.Y, in.Min.X, out.Max.Y)},
			{isSelected(row, column+1), image.Rect(in.Max.X, out.Min.Y, out.Max.X, out.Max.Y)},
		} {
			if !side.shared {
				c.fill(side.bar, c.entry)
			}
		}
	}
}
