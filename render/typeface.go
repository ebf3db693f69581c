package render

import (
	"image"
	"image/color"
	"math"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubot/sudokubot/sudoku"
)

var bold, medium, regular = parsed(gobold.TTF), parsed(gomedium.TTF), parsed(goregular.TTF)

// parsed returns a function that gives a font, and parses it only once it is needed.
func parsed(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		f, _ := opentype.Parse(ttf) // The fonts are embedded, and tests draw with each.
		return f
	})
}

// A typeface is a font at a size in pixels. It rasterises each character once, because that costs more than drawing a board.
type typeface struct {
	font   func() *opentype.Font
	size   int
	glyphs sync.Map // By rune.
}

// A glyph is the painted pixels of a character, placed relative to its middle at the height of a capital.
type glyph struct {
	dots  []dot
	width int
}

type dot struct {
	x, y  int16
	cover uint8
}

func (t *typeface) digit(d sudoku.Digit) *glyph { return t.glyph('0' + rune(d)) }

// glyph returns a box for a character that the font lacks.
func (t *typeface) glyph(r rune) *glyph {
	if g, known := t.glyphs.Load(r); known {
		return g.(*glyph)
	}
	face, _ := opentype.NewFace(t.font(), &opentype.FaceOptions{Size: float64(t.size), DPI: 72, Hinting: font.HintingFull}) // It has no way to fail.
	capital, _, _ := face.GlyphBounds('H')
	advance, _ := face.GlyphAdvance(r)
	box, mask, from, _, _ := face.Glyph(fixed.Point26_6{X: -advance / 2, Y: fixed.I(-capital.Min.Y.Round() / 2)}, r)
	g := &glyph{width: advance.Round()}
	for y := range box.Dy() {
		for x := range box.Dx() {
			_, _, _, alpha := mask.At(from.X+x, from.Y+y).RGBA()
			if cover := coverage(float64(alpha) / float64(color.Opaque.A)); cover > 0 {
				g.dots = append(g.dots, dot{int16(box.Min.X + x), int16(box.Min.Y + y), cover})
			}
		}
	}
	t.glyphs.Store(r, g)
	return g
}

// line returns a line of text as one glyph, turned clockwise by some degrees.
func (t *typeface) line(text string, degrees float64) *glyph {
	var all glyph
	for _, r := range text {
		if t.size > 0 && unicode.IsGraphic(r) && !unicode.IsMark(r) {
			g := t.glyph(r)
			for _, d := range g.dots {
				all.dots = append(all.dots, dot{d.x + int16(all.width+g.width/2), d.y, d.cover})
			}
			all.width += g.width
		}
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	for i, d := range all.dots {
		x, y := float64(int(d.x)-all.width/2), float64(d.y)
		d.x, d.y = int16(math.Round(x*cos-y*sin)), int16(math.Round(x*sin+y*cos))
		all.dots[i] = d
		if math.Abs(sin*cos) > 0.01 { // Slanted dots leave holes between them.
			all.dots = append(all.dots, dot{d.x + 1, d.y, d.cover})
		}
	}
	return &all
}

// print paints g around centre.
func (c *canvas) print(g *glyph, centre image.Point, colour color.RGBA) {
	p := c.pen(colour)
	for _, d := range g.dots {
		if at := centre.Add(image.Pt(int(d.x), int(d.y))); at.In(c.Rect) {
			p.plot(at.Y*c.Stride+at.X, d.cover)
		}
	}
}

// printRim paints the pixels within reach of g, so that it will stand out from what lies under it.
func (c *canvas) printRim(g *glyph, centre image.Point, reach int, colour color.RGBA) {
	for _, d := range g.dots {
		at := centre.Add(image.Pt(int(d.x), int(d.y)))
		for y := at.Y - reach; y <= at.Y+reach; y++ {
			c.traceRow(y, at.X-reach, at.X+reach+1, solid)
		}
	}
	c.paintTraced(colour)
}
