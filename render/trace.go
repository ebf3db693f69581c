package render

import (
	"image"
	"image/color"
	"math"
)

// A tracing gathers the parts of one shape before it is painted, so that
// see-through paint is laid once even where the parts overlap.
type tracing struct {
	covered []uint8 // The coverage of each pixel of the canvas. All zero between shapes.
	spans   []span  // For each row of the canvas, the pixels that may be covered.
	rows    span    // The rows that may have any.
}

type span struct{ from, to int }

func (s *span) include(from, to int) {
	if s.from == s.to {
		*s = span{from, to}
	}
	*s = span{min(s.from, from), max(s.to, to)}
}

// trace adds the part of an area that lies within bounds, both being placed around centre.
// Far from the edge it strides, so its cost follows the edge's length more than the area.
func (c *canvas) trace(area field, centre image.Point, bounds image.Rectangle) {
	bounds = bounds.Add(centre).Intersect(c.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; {
			distance := area(float64(x-centre.X)+0.5, float64(y-centre.Y)+0.5)
			end := x + max(int(math.Abs(distance)+0.5), 1)
			c.traceRow(y, x, end, coverage(0.5-distance))
			x = end
		}
	}
}

// traceRow adds the pixels of row y from one column up to another, but for those off the canvas.
func (c *canvas) traceRow(y, from, to int, cover uint8) {
	from, to = max(from, 0), min(to, c.Stride)
	if cover == 0 || from >= to || y < 0 || y >= len(c.spans) {
		return
	}
	c.rows.include(y, y+1)
	c.spans[y].include(from, to)
	row := c.covered[y*c.Stride:]
	for x := from; x < to; x++ {
		row[x] = max(row[x], cover)
	}
}

// paintTraced paints all that has been traced, and forgets it.
func (c *canvas) paintTraced(colour color.RGBA) {
	p := c.pen(colour)
	for y := c.rows.from; y < c.rows.to; y++ {
		from, to := y*c.Stride+c.spans[y].from, y*c.Stride+c.spans[y].to
		pixels := c.Pix[from:to]
		for x, cover := range c.covered[from:to] {
			if cover != 0 {
				pixels[x] = p.blend(pixels[x], cover)
			}
		}
		clear(c.covered[from:to])
		c.spans[y] = span{}
	}
	c.rows = span{}
}
