package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"sync"
)

// A canvas is a picture being drawn. It has a byte to a pixel, which encodes
// several times faster and smaller than full colour, and its palette grows as
// colours are used.
type canvas struct {
	image.Paletted
	*scheme
	layout
	pens map[color.RGBA]*pen
	// The parts of a shape are traced before it is painted, so that see-through paint is laid once even where they overlap.
	covered []uint8 // The coverage of each pixel. All zero between shapes.
	traced  []int32 // The offsets of the pixels that have any.
	buffer  png.EncoderBuffer
}

var canvases = sync.Pool{New: func() any { return &canvas{pens: make(map[color.RGBA]*pen)} }}

// A picture is heavy if its shapes, by their number and their area, pass heavyWork. Heavy
// ones are drawn one at a time, so that however many are asked for, they take one core and one canvas.
const heavyWork = 600

var drawingHeavy sync.Mutex

// writePNG gives draw a canvas filled with the theme's margin, and encodes the result.
func writePNG(w io.Writer, l layout, theme Theme, draw func(*canvas)) error {
	work := float64(len(l.shapes))
	for _, s := range l.shapes {
		work += s.Area()
	}
	if work > heavyWork {
		drawingHeavy.Lock()
		defer drawingHeavy.Unlock()
	}
	c := canvases.Get().(*canvas)
	defer canvases.Put(c)
	c.scheme, c.layout = theme.scheme(), l
	margin, width, height := c.margin, l.size.X, l.size.Y
	if len(l.shapes) > 0 { // They are meant for light paper, and may lie outside the grid.
		c.scheme, margin = &light, light.paper
	}
	c.covered, c.traced = slices.Grow(c.covered[:0], width*height)[:width*height], c.traced[:0]
	c.Paletted = image.Paletted{
		Pix:     slices.Grow(c.Pix[:0], width*height)[:width*height],
		Stride:  width,
		Rect:    image.Rect(0, 0, width, height),
		Palette: append(c.Palette[:0], margin, c.given, c.entry, c.struck, c.placed, c.on), // Before shapes can fill it.
	}
	clear(c.Pix)
	clear(c.covered)
	clear(c.pens)
	draw(c)
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: c}
	return encoder.Encode(w, &c.Paletted)
}

// Get and Put make a canvas a [png.EncoderBufferPool] of one buffer.
func (c *canvas) Get() *png.EncoderBuffer { return &c.buffer }
func (c *canvas) Put(*png.EncoderBuffer)  {}

// index returns the place of a colour in the palette, adding it if it is new.
// Once the palette is full, the nearest colour stands in.
func (c *canvas) index(colour color.RGBA) uint8 {
	for i, known := range c.Palette {
		if known.(color.RGBA) == colour {
			return uint8(i)
		}
	}
	if len(c.Palette) == 256 {
		return uint8(c.Palette.Index(colour))
	}
	c.Palette = append(c.Palette, colour)
	return uint8(len(c.Palette) - 1)
}

// solid is the coverage of a pixel that is wholly painted. So few levels keep the busiest board small.
const solid = 3

// coverage turns the share of a pixel that is painted into a level from 0 to solid.
func coverage(share float64) uint8 { return uint8(min(max(int(share*solid+0.5), 0), solid)) }

// A pen paints in one colour, whose A is its opacity, and remembers its blends with the colours under it.
type pen struct {
	canvas *canvas
	colour color.RGBA
	blends [256][solid + 1]uint16 // By the index under it and by coverage: the blend's index plus 1, or 0.
}

func (c *canvas) pen(colour color.RGBA) *pen {
	if c.pens[colour] == nil {
		c.pens[colour] = &pen{canvas: c, colour: colour}
	}
	return c.pens[colour]
}

// plot paints the pixel at an offset, with a coverage up to solid.
func (p *pen) plot(offset int, cover uint8) {
	c, under := p.canvas, p.canvas.Pix[offset]
	if p.blends[under][cover] == 0 {
		p.blends[under][cover] = 1 + uint16(c.index(mix(c.Palette[under].(color.RGBA), p.colour, int(cover)*int(p.colour.A), solid*255)))
	}
	c.Pix[offset] = uint8(p.blends[under][cover] - 1)
}

// fill paints r, which must lie on the canvas.
func (c *canvas) fill(r image.Rectangle, colour color.RGBA) {
	index, first := c.index(colour), c.Pix[c.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	for x := range first {
		first[x] = index
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.Pix[c.PixOffset(r.Min.X, y):], first)
	}
}

// isBlank reports whether r, which must lie on the canvas, is all of one colour.
func (c *canvas) isBlank(r image.Rectangle) bool {
	colour := c.Pix[c.PixOffset(r.Min.X, r.Min.Y):][:1]
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if bytes.Count(c.Pix[c.PixOffset(r.Min.X, y):][:r.Dx()], colour) != r.Dx() {
			return false
		}
	}
	return true
}

// paint paints the part of an area that lies within reach of centre.
func (c *canvas) paint(area field, centre image.Point, reach int, colour color.RGBA) {
	c.trace(area, centre, image.Rect(-reach, -reach, reach, reach))
	c.paintTraced(colour)
}

// trace adds the part of an area that lies within bounds, both being placed around centre.
// Far from the edge it strides, so its cost follows the edge's length more than the area.
func (c *canvas) trace(area field, centre image.Point, bounds image.Rectangle) {
	bounds = bounds.Add(centre).Intersect(c.Rect)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; {
			distance := area(float64(x-centre.X)+0.5, float64(y-centre.Y)+0.5)
			end := x + max(int(math.Abs(distance)+0.5), 1)
			if distance < 0.5 {
				c.traceRow(y, x, end, coverage(0.5-distance))
			}
			x = end
		}
	}
}

// traceRow adds the pixels of row y from one column up to another, but for those off the canvas.
func (c *canvas) traceRow(y, from, to int, cover uint8) {
	if cover == 0 || y < 0 || y >= c.Rect.Max.Y {
		return
	}
	for at, end := y*c.Stride+max(from, 0), y*c.Stride+min(to, c.Stride); at < end; at++ {
		if c.covered[at] == 0 {
			c.traced = append(c.traced, int32(at))
		}
		c.covered[at] = max(c.covered[at], cover)
	}
}

// paintTraced paints all that has been traced, and forgets it.
func (c *canvas) paintTraced(colour color.RGBA) {
	p := c.pen(colour)
	for _, at := range c.traced {
		p.plot(int(at), c.covered[at])
		c.covered[at] = 0
	}
	c.traced = c.traced[:0]
}

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
