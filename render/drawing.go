package render

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// drawShapes paints the board's shapes that lie over its lines, or those that lie under them.
func (c *canvas) drawShapes(over bool) {
	faces := make(map[int]*typeface) // By size. A setter's text may have any, so they last only for this picture.
	for _, s := range c.shapes {
		switch {
		case s.Over != over:
		case s.Kind == shape.Path:
			c.drawPath(s.Points, s.Thickness*float64(c.pitch), s.Dashed, paintOf(s.Stroke))
		case s.Kind == shape.Box:
			c.drawBox(s)
		default:
			size := int(math.Round(s.Height * float64(c.pitch)))
			faces[size] = cmp.Or(faces[size], &typeface{font: medium, size: size})
			text := faces[size].line(s.Text, s.Angle)
			if s.Stroke != 0 {
				c.printRim(text, c.pixel(s.Points[0]), 2, paintOf(s.Stroke))
			}
			c.print(text, c.pixel(s.Points[0]), paintOf(s.Fill))
		}
	}
}

func paintOf(c shape.Colour) color.RGBA {
	return color.RGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

func (c *canvas) drawPath(points []shape.Point, width float64, dashed bool, colour color.RGBA) {
	for i, point := range points {
		from, to := c.pixel(points[max(i-1, 0)]), c.pixel(point)
		span := to.Sub(from)
		dashes, share := 1, 1.0 // A dash's share of the stretch.
		if length := hypot(float64(span.X), float64(span.Y)); dashed && length > 0 {
			dashes = 1 + max(int(length/(5*max(width, 2))), 1) // Spread evenly, so that each corner has one.
			share = 0.35 / float64(dashes-1)
		}
		for dash := range dashes {
			start := (1 - share) * float64(dash) / float64(max(dashes-1, 1))
			x, y := float64(span.X), float64(span.Y)
			c.traceLine(from, x*start, y*start, x*(start+share), y*(start+share), width)
		}
	}
	c.paintTraced(colour)
}

// traceLine adds a stroke with round ends between two points, which are measured from origin.
func (c *canvas) traceLine(origin image.Point, x0, y0, x1, y1, width float64) {
	low := func(a, b float64) int { return int(math.Floor(min(a, b) - width/2)) }
	high := func(a, b float64) int { return int(math.Ceil(max(a, b) + width/2)) }
	c.trace(line(x0, y0, x1, y1, width), origin, image.Rect(low(x0, x1), low(y0, y1), high(x0, x1), high(y0, y1)))
}

// outline draws a line of a width in pixels along the edge of some cells.
func (c *canvas) outline(cells []sudoku.Cell, width float64, dashed bool, colour color.RGBA) {
	var centres []shape.Point
	for _, cell := range cells {
		centres = append(centres, shape.Centre(cell.Row(), cell.Column()))
	}
	for _, loop := range shape.Outline(centres, 0) {
		c.drawPath(loop, width, dashed, colour)
	}
}

func (c *canvas) drawBox(s shape.Shape) {
	halfWidth, halfHeight, radius := s.Width*float64(c.pitch)/2, s.Height*float64(c.pitch)/2, 0.0
	if s.Round {
		radius = min(halfWidth, halfHeight)
	}
	box, centre := roundedBox(halfWidth, halfHeight, radius), c.pixel(s.Points[0])
	if s.Angle != 0 {
		box = box.turned(s.Angle)
	}
	from, to := s.Bounds()
	bounds := image.Rectangle{c.pixel(from), c.pixel(to)}.Sub(centre).Inset(-2)
	if s.Fill != 0 {
		c.trace(box, centre, bounds)
		c.paintTraced(paintOf(s.Fill))
	}
	if s.Stroke != 0 && s.Thickness > 0 {
		c.trace(box.border(s.Thickness*float64(c.pitch)), centre, bounds)
		c.paintTraced(paintOf(s.Stroke))
	}
}
