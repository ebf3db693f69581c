package render

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"sync"
)

// A canvas is a picture being drawn. It has a byte to a pixel, which encodes
// several times faster and smaller than full colour, and its palette grows as
// colours are used.
type canvas struct {
	image.Paletted
	*scheme
	*stampSet
	layout
	tracing
	pens    map[color.RGBA]*pen
	letters map[sizedRune]glyph
	buffer  png.EncoderBuffer
}

var canvases = sync.Pool{New: func() any { return &canvas{pens: make(map[color.RGBA]*pen)} }}

// A picture is heavy if its shapes, by their number and their area, pass heavyWork. Heavy
// ones are drawn one at a time, so that however many are asked for, they take one core and one canvas.
const heavyWork = 600

var drawingHeavy sync.Mutex

// writePNG gives draw a canvas filled with the theme's margin, and encodes the result.
func writePNG(w io.Writer, l layout, theme Theme, draw func(*canvas)) error {
	set, err := stamps()
	if err != nil {
		return err
	}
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
	c.scheme, c.stampSet, c.layout, c.letters = theme.scheme(), set, l, make(map[sizedRune]glyph)
	margin, width, height := c.margin, l.size.X, l.size.Y
	if len(l.shapes) > 0 { // They are meant for light paper, and may lie outside the grid.
		c.scheme, margin = &light, light.paper
	}
	c.tracing = tracing{covered: slices.Grow(c.covered[:0], width*height)[:width*height], spans: make([]span, height)}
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

// plot paints one pixel with a coverage up to solid, unless it is off the canvas.
func (p *pen) plot(x, y int, cover uint8) {
	c := p.canvas
	if cover == 0 || !image.Pt(x, y).In(c.Rect) {
		return
	}
	c.Pix[y*c.Stride+x] = p.blend(c.Pix[y*c.Stride+x], cover)
}

// blend returns the index of the colour that p leaves on the one with the index under.
func (p *pen) blend(under, cover uint8) uint8 {
	if p.blends[under][cover] == 0 {
		p.learn(under, cover)
	}
	return uint8(p.blends[under][cover] - 1)
}

func (p *pen) learn(under, cover uint8) {
	colour := mix(p.canvas.Palette[under].(color.RGBA), p.colour, int(cover)*int(p.colour.A), solid*255)
	p.blends[under][cover] = 1 + uint16(p.canvas.index(colour))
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

// print paints s around centre.
func (c *canvas) print(s stamp, centre image.Point, colour color.RGBA) {
	p := c.pen(colour)
	for _, d := range s {
		p.plot(centre.X+int(d.x), centre.Y+int(d.y), d.cover)
	}
}

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
