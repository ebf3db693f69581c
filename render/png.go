package render

import (
	"image"
	"image/png"
	"io"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Lengths in pixels. A phone shows the picture at about 60% of its size.
const (
	cellSize    = 56
	thinLine    = 2
	thickLine   = 4
	labelMargin = 34 // Above and to the left.
	plainMargin = 8
	notePitch   = 16
	boxPitch    = 3*cellSize + 2*thinLine + thickLine
	gridSize    = 3*boxPitch + thickLine
	pictureSize = labelMargin + gridSize + plainMargin
)

// PNG writes the board to w as a square picture with coordinates, on its own
// light background so that it reads the same in any theme.
//
// Givens are bold and black, entries thin and blue. Each mark has a shape as
// well as a tint: the last move a filled corner, a marked cell a rounded frame,
// the highlighted digit a ring, and the selection a heavy outline.
func PNG(w io.Writer, v View) error {
	set, err := stamps()
	if err != nil {
		return err
	}
	e := easels.Get().(*easel)
	defer easels.Put(e)
	e.draw(&v, set)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}
	return encoder.Encode(w, e.Paletted)
}

// An easel is the memory that one picture needs: its pixels and its compressor.
type easel struct {
	canvas
	buffer png.EncoderBuffer
}

// Get and Put make an easel a [png.EncoderBufferPool] of one buffer.
func (e *easel) Get() *png.EncoderBuffer { return &e.buffer }
func (e *easel) Put(*png.EncoderBuffer)  {}

var easels = sync.Pool{New: func() any {
	return &easel{canvas: canvas{image.NewPaletted(image.Rect(0, 0, pictureSize, pictureSize), palette)}}
}}

// edge returns where row or column i begins.
func edge(i int) int { return labelMargin + thickLine + i/3*boxPitch + i%3*(cellSize+thinLine) }

func bounds(c sudoku.Cell) image.Rectangle {
	return image.Rect(0, 0, cellSize, cellSize).Add(image.Pt(edge(c.Column()), edge(c.Row())))
}

func (c canvas) draw(v *View, set *stampSet) {
	c.fill(c.Rect, margin)
	c.rule(image.Rect(0, 0, gridSize, gridSize).Add(image.Pt(labelMargin, labelMargin)), black, solid)
	for i := range 9 {
		box := sudoku.Box.House(i).Cells()
		c.rule(bounds(box[0]).Union(bounds(box[8])), grey, 1)
		c.press(set.rowLabels[i], image.Pt(labelMargin/2, edge(i)+cellSize/2), grey)
		c.press(set.columnLabels[i], image.Pt(edge(i)+cellSize/2, labelMargin/2), grey)
	}
	squares := v.squares()
	for cell := range sudoku.NumCells {
		c.drawSquare(bounds(cell), squares[cell], v.Highlight, set)
	}
	c.outlineSelection(&squares)
}

func (c canvas) drawSquare(r image.Rectangle, s square, highlight sudoku.Digit, set *stampSet) {
	centre := r.Min.Add(r.Max).Div(2)
	c.fill(r, s.paper())
	if s.is(last) {
		c.press(set.corner, centre, black)
	}
	if s.is(marked) {
		c.press(set.frame, centre, rust)
	}
	if s.is(highlighted) {
		c.press(set.ring, centre, grey)
	}
	switch {
	case s.is(entry):
		c.press(set.entries[s.digit-1], centre, blue)
	case s.digit != 0:
		c.press(set.givens[s.digit-1], centre, black)
	}
	for d := range s.notes.All() {
		at := centre.Add(image.Pt(int(d-1)%3-1, int(d-1)/3-1).Mul(notePitch))
		c.press(set.notes[d-1], at, black)
		if d == highlight {
			c.press(set.noteRing, at, black)
		}
	}
}

func (s square) paper() paper {
	switch {
	case s.is(marked):
		return peach
	case s.is(last):
		return yellow
	case s.is(highlighted):
		return mint
	case s.is(selected):
		return sky
	}
	return white
}

// outlineSelection draws each side of a selected cell that faces no other selected cell.
func (c canvas) outlineSelection(squares *[sudoku.NumCells]square) {
	const outside, inside = 5, 2
	isSelected := func(row, column int) bool {
		return row >= 0 && row < 9 && column >= 0 && column < 9 && squares[sudoku.CellAt(row, column)].is(selected)
	}
	for cell := range sudoku.NumCells {
		row, column := cell.Row(), cell.Column()
		if !isSelected(row, column) {
			continue
		}
		out, in := bounds(cell).Inset(-outside), bounds(cell).Inset(inside)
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
				c.rule(side.bar, blue, solid)
			}
		}
	}
}
