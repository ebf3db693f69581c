package render

import (
	"fmt"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A stamp is the inked pixels of a glyph or a shape, placed relative to its centre.
type stamp []dot

type dot struct {
	x, y  int8
	cover uint8
}

// with returns s with a pixel added, unless cover, from 0 to 1, is too faint to show.
func (s stamp) with(x, y int, cover float64) stamp {
	level := math.Round(min(cover, 1) * solid)
	if level <= 0 {
		return s
	}
	return append(s, dot{int8(x), int8(y), uint8(level)})
}

// A stampSet holds all that a picture prints. Glyphs are in order from 1, or from A.
type stampSet struct {
	givens, entries, notes, rowLabels, columnLabels []stamp
	ring, noteRing, frame, corner                   stamp
}

// stamps rasterises once, because that costs more than drawing many boards.
var stamps = sync.OnceValues(func() (*stampSet, error) {
	const digits, half = "123456789", cellSize / 2
	set := &stampSet{
		ring:     shape(func(x, y float64) float64 { return math.Abs(math.Hypot(x, y)-(half-6)) - 1.25 }),
		noteRing: shape(func(x, y float64) float64 { return math.Abs(math.Hypot(x, y)-9) - 0.7 }),
		corner:   shape(func(x, y float64) float64 { return (x + y + 2*half - 16) / math.Sqrt2 }),
		frame: shape(func(x, y float64) float64 {
			const radius = 8
			const straight = half - 1.5 - radius
			return math.Abs(math.Hypot(max(math.Abs(x)-straight, 0), max(math.Abs(y)-straight, 0))-radius) - 1.5
		}),
	}
	for _, f := range []struct {
		into *[]stamp
		ttf  []byte
		size float64
		text string
	}{
		{&set.givens, gobold.TTF, 40, digits},
		{&set.entries, goregular.TTF, 39, digits},
		{&set.notes, gomedium.TTF, 18, digits},
		{&set.rowLabels, gobold.TTF, 24, "ABCDEFGHI"},
		{&set.columnLabels, gobold.TTF, 24, digits},
	} {
		var err error
		if *f.into, err = glyphs(f.ttf, f.size, f.text); err != nil {
			return nil, fmt.Errorf("load font: %w", err)
		}
	}
	return set, nil
})

// shape returns the part of a cell where distance, in pixels from the shape's edge, is negative.
func shape(distance func(x, y float64) float64) (s stamp) {
	for y := -cellSize / 2; y < cellSize/2; y++ {
		for x := -cellSize / 2; x < cellSize/2; x++ {
			s = s.with(x, y, 0.5-distance(float64(x)+0.5, float64(y)+0.5))
		}
	}
	return s
}

// glyphs returns a stamp for each character of text.
func glyphs(ttf []byte, size float64, text string) ([]stamp, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	capital, _, _ := face.GlyphBounds('H')
	baseline := -capital.Min.Y.Round() / 2
	var all []stamp
	for _, r := range text {
		advance, _ := face.GlyphAdvance(r)
		box, mask, from, _, _ := face.Glyph(fixed.Point26_6{X: -advance / 2, Y: fixed.I(baseline)}, r)
		var s stamp
		for y := range box.Dy() {
			for x := range box.Dx() {
				_, _, _, alpha := mask.At(from.X+x, from.Y+y).RGBA()
				s = s.with(box.Min.X+x, box.Min.Y+y, float64(alpha)/float64(color.Opaque.A))
			}
		}
		all = append(all, s)
	}
	return all, nil
}
