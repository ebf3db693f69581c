package render

import (
	"image"
	"image/color"
)

// A pixel's palette index is paper<<4 | ink<<2 | coverage, so drawing a smooth
// edge takes no blending. Four levels of coverage keep the busiest board small.
type (
	paper uint8
	ink   uint8
)

const (
	white paper = iota
	margin
	yellow
	peach
	sky
	mint
)

const (
	black ink = iota
	blue
	grey
	rust
)

const (
	paperShift = 4
	inkShift   = 2
	solid      = 1<<inkShift - 1 // Full coverage.
)

var palette = func() (p color.Palette) {
	papers := [...][3]int{
		white: {255, 255, 255}, margin: {233, 236, 241}, yellow: {255, 240, 165},
		peach: {255, 226, 204}, sky: {214, 231, 255}, mint: {205, 240, 214},
	}
	inks := [...][3]int{black: {24, 28, 36}, blue: {16, 78, 200}, grey: {74, 82, 96}, rust: {190, 62, 0}}
	for _, under := range papers {
		for _, over := range inks {
			for cover := range solid + 1 {
				mix := func(i int) uint8 { return uint8(under[i] + (over[i]-under[i])*cover/solid) }
				p = append(p, color.RGBA{R: mix(0), G: mix(1), B: mix(2), A: 255})
			}
		}
	}
	return p
}()

// A canvas is a picture in that palette.
type canvas struct{ *image.Paletted }

// fill paints r with bare paper.
func (c canvas) fill(r image.Rectangle, p paper) { c.set(r, uint8(p)<<paperShift) }

// rule paints r with ink of the given coverage.
func (c canvas) rule(r image.Rectangle, i ink, cover uint8) { c.set(r, uint8(i)<<inkShift|cover) }

func (c canvas) set(r image.Rectangle, index uint8) {
	first := c.Pix[c.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	for x := range first {
		first[x] = index
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.Pix[c.PixOffset(r.Min.X, y):], first)
	}
}

// press prints s around centre, keeping the paper under it.
func (c canvas) press(s stamp, centre image.Point, i ink) {
	for _, d := range s {
		pixel := &c.Pix[c.PixOffset(centre.X+int(d.x), centre.Y+int(d.y))]
		*pixel = *pixel>>paperShift<<paperShift | uint8(i)<<inkShift | d.cover
	}
}
