package render

import (
	"image"
	"image/color"
	"math"
	"unicode"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/shape"
)

// drawShapes paints the board's shapes that lie over its lines, or those that lie under them.
func (c *canvas) drawShapes(over bool) {
	for _, s := range c.shapes {
		switch {
		case s.Over != over:
		case s.Kind == shape.Path:
			c.drawPath(s.Points, s.Thickness*float64(c.pitch), s.Dashed, paintOf(s.Stroke))
		case s.Kind == shape.Box:
			c.drawBox(s)
		default:
			c.drawText(s)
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
			x0, y0 := float64(span.X)*start, float64(span.Y)*start
			x1, y1 := float64(span.X)*(start+share), float64(span.Y)*(start+share)
			c.trace(line(x0, y0, x1, y1, width), from, around(x0, y0, x1, y1, width/2))
		}
	}
	c.paintTraced(colour)
}

// around returns the pixels that lie within reach of the rectangle between two points.
func around(x0, y0, x1, y1, reach float64) image.Rectangle {
	low := func(a, b float64) int { return int(math.Floor(min(a, b) - reach)) }
	high := func(a, b float64) int { return int(math.Ceil(max(a, b) + reach)) }
	return image.Rect(low(x0, x1), low(y0, y1), high(x0, x1), high(y0, y1))
}

// outline draws a line round some cells, a distance in cells inside their edge.
func (c *canvas) outline(cells []sudoku.Cell, inset float64, dashed bool, colour color.RGBA) {
	var centres []shape.Point
	for _, cell := range cells {
		centres = append(centres, shape.Centre(cell.Row(), cell.Column()))
	}
	for _, loop := range shape.Outline(centres, inset) {
		c.drawPath(loop, thickLine, dashed, colour)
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

// drawText draws a box in place of a character that the font lacks.
func (c *canvas) drawText(s shape.Shape) {
	var glyphs []glyph
	width, size := 0, int(math.Round(s.Height*float64(c.pitch)))
	for _, r := range s.Text {
		if size > 0 && unicode.IsGraphic(r) && !unicode.IsMark(r) {
			glyphs = append(glyphs, c.letter(r, size))
			width += glyphs[len(glyphs)-1].width
		}
	}
	centre := c.pixel(s.Points[0])
	sin, cos := math.Sincos(s.Angle * math.Pi / 180)
	write := func(rim int, colour shape.Colour) {
		left := -width / 2
		for _, g := range glyphs {
			for _, d := range g.stamp {
				x, y := float64(left+g.width/2+int(d.x)), float64(d.y)
				at := centre.Add(image.Pt(int(math.Round(x*cos-y*sin)), int(math.Round(x*sin+y*cos))))
				area := image.Rect(0, 0, 1, 1).Add(at).Inset(-rim)
				if sin*cos > 0.01 || sin*cos < -0.01 { // Slanted dots leave holes between them.
					area.Max.X++
				}
				for y := area.Min.Y; y < area.Max.Y; y++ {
					c.traceRow(y, area.Min.X, area.Max.X, max(d.cover, uint8(min(rim, 1))*solid))
				}
			}
			left += g.width
		}
		c.paintTraced(paintOf(colour))
	}
	if s.Stroke != 0 {
		write(2, s.Stroke)
	}
	write(0, s.Fill)
}

// A sizedRune is a character in the font of shapes, at a size in pixels.
type sizedRune struct {
	r    rune
	size int
}

// letter rasterises a character once for each picture.
func (c *canvas) letter(r rune, size int) glyph {
	g, known := c.letters[sizedRune{r, size}]
	if !known {
		g = newTypeface(c.medium, float64(size), string(r))[r]
		c.letters[sizedRune{r, size}] = g
	}
	return g
}
