package render

import (
	"errors"
	"fmt"
	"image/color"
	"maps"
	"math"
	"slices"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A stamp is the painted pixels of a glyph or a shape, placed relative to its centre.
type stamp []dot

type dot struct {
	x, y  int16
	cover uint8
}

// coverage turns the share of a pixel that is painted into a level from 0 to solid.
func coverage(share float64) uint8 { return uint8(min(max(share, 0), 1)*solid + 0.5) }

// with returns s with a pixel added, unless too small a share of it is painted to show.
func (s stamp) with(x, y int, share float64) stamp {
	if coverage(share) == 0 {
		return s
	}
	return append(s, dot{int16(x), int16(y), coverage(share)})
}

// thickened returns s with a pixel more on every side, all of it solid.
func (s stamp) thickened() stamp {
	dots := make(map[dot]bool)
	for _, d := range s {
		for i := range int16(9) {
			dots[dot{d.x + i%3 - 1, d.y + i/3 - 1, solid}] = true
		}
	}
	return slices.Collect(maps.Keys(dots))
}

// A typeface is some characters of one font at one size.
type typeface map[rune]glyph

type glyph struct {
	stamp stamp
	width int
}

func (t typeface) digit(d sudoku.Digit) stamp { return t['0'+rune(d)].stamp }

// A stampSet holds every glyph and fixed shape that pictures print.
type stampSet struct {
	medium *opentype.Font // For the text of shapes, which may have any size.
	// For a View.
	labels, givens, entries, notes typeface
	ring, noteRing, frame, corner  stamp
	// For a Figure.
	largeGivens, largeEntries, largeNotes, boldNotes   typeface
	noteDisc, noteBox, noteBoxEdge, slash, cross, halo stamp
	noteRims                                           [10]stamp // By digit.
	// For a Result.
	headline, caption                                      typeface
	tile, tileLines, badge, clockIcon, flameIcon, bulbIcon stamp
}

// markRadius is half the size of the shape behind a Figure's candidate.
const markRadius = 13

// stamps rasterises once, because that costs more than drawing many boards.
var stamps = sync.OnceValues(func() (*stampSet, error) {
	bold, boldErr := opentype.Parse(gobold.TTF)
	medium, mediumErr := opentype.Parse(gomedium.TTF)
	regular, regularErr := opentype.Parse(goregular.TTF)
	if err := errors.Join(boldErr, mediumErr, regularErr); err != nil {
		return nil, fmt.Errorf("load font: %w", err)
	}
	load := func(f *opentype.Font, size float64, more string) typeface {
		return newTypeface(f, size, "0123456789"+more)
	}
	small := func(s field) stamp { return s.stamp(28, 28) } // Cut to a View's cell.
	large := func(s field) stamp { return s.stamp(64, 64) }
	set := &stampSet{
		medium:   medium,
		labels:   load(bold, 24, "ABCDEFGHI"),
		givens:   load(bold, 40, ""),
		entries:  load(regular, 39, ""),
		notes:    load(medium, 18, ""),
		ring:     small(disc(22).border(2.5)),
		noteRing: small(disc(9).border(1.4)),
		frame:    small(roundedBox(26, 26, 8).border(3)),
		corner:   small(func(x, y float64) float64 { return max((y-x-15)/math.Sqrt2, x, -y) }),

		largeGivens:  load(bold, 48, ""),
		largeEntries: load(regular, 47, ""),
		largeNotes:   load(medium, 23, ""),
		boldNotes:    load(bold, 23, ""),
		noteDisc:     small(disc(markRadius)),
		noteBox:      small(roundedBox(11, 12, 4)),
		noteBoxEdge:  small(roundedBox(11, 12, 4).border(2)),
		slash:        small(disc(markRadius - 0.5).border(2.2).plus(line(-12, -12, 12, 12, 2.6))),
		cross:        small(line(-12, -12, 12, 12, 4).plus(line(-12, 12, 12, -12, 4))),
		halo:         large(disc(30).border(4)),

		headline:  load(bold, 64, ":"),
		caption:   load(medium, 36, "-"),
		tile:      large(roundedBox(tileSize/2, tileSize/2, 16)),
		tileLines: large(tileLines),
		badge:     large(disc(27)),
		clockIcon: large(disc(23).border(5).plus(line(0, 0, 0, -13, 5)).plus(line(0, 0, 9, 6, 5))),
		flameIcon: large(flame(19).moved(0, 10).minus(flame(8).moved(0, 17))),
		bulbIcon:  large(disc(16).border(5).moved(0, -8).plus(line(-7, 14, 7, 14, 5)).plus(line(-4, 22, 4, 22, 5))),
	}
	for d := range sudoku.AllDigits.All() {
		set.noteRims[d] = set.largeNotes.digit(d).thickened()
	}
	return set, nil
})

// newTypeface rasterises each character of text, centred on the height of a capital.
func newTypeface(f *opentype.Font, size float64, text string) typeface {
	face, _ := opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull}) // It has no way to fail.
	capital, _, _ := face.GlyphBounds('H')
	baseline := -capital.Min.Y.Round() / 2
	all := make(typeface)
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
		all[r] = glyph{s, advance.Round()}
	}
	return all
}
