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
	pens   map[color.RGBA]*pen
	buffer png.EncoderBuffer
}

var canvases = sync.Pool{New: func() any { return &canvas{pens: make(map[color.RGBA]*pen)} }}

// writePNG gives draw a canvas filled with the theme's margin, and encodes the result.
func writePNG(w io.Writer, width, height int, theme Theme, draw func(*canvas)) error {
	set, err := stamps()
	if err != nil {
		return err
	}
	c := canvases.Get().(*canvas)
	defer canvases.Put(c)
	c.scheme, c.stampSet = theme.scheme(), set
	c.Paletted = image.Paletted{
		Pix:     slices.Grow(c.Pix[:0], width*height)[:width*height],
		Stride:  width,
		Rect:    image.Rect(0, 0, width, height),
		Palette: append(c.Palette[:0], c.margin),
	}
	clear(c.Pix)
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

// A pen paints in one colour, and remembers its blends with the colours under it.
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
	pixel := &c.Pix[y*c.Stride+x]
	blend := &p.blends[*pixel][cover]
	if *blend == 0 {
		*blend = 1 + uint16(c.index(mix(c.Palette[*pixel].(color.RGBA), p.colour, int(cover), solid)))
	}
	*pixel = uint8(*blend - 1)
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

// outline paints a thick line just inside r: unbroken, or in dashes.
func (c *canvas) outline(r image.Rectangle, dashed bool, colour color.RGBA) {
	const dash, gap = 12, 7
	in := r.Inset(thickLine)
	for _, side := range [...]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, r.Min.Y, in.Min.X, r.Max.Y), image.Rect(in.Max.X, r.Min.Y, r.Max.X, r.Max.Y),
	} {
		if !dashed {
			c.fill(side, colour)
			continue
		}
		length, along := side.Dx(), image.Pt(1, 0)
		if side.Dy() > length {
			length, along = side.Dy(), image.Pt(0, 1)
		}
		gaps := max(length/(dash+gap), 1) // Spread evenly, so that each corner has a dash.
		for i := range gaps + 1 {
			start := side.Min.Add(along.Mul(i * (length - dash) / gaps))
			c.fill(image.Rectangle{start, start.Add(image.Pt(dash, dash))}.Intersect(side), colour)
		}
	}
}

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
