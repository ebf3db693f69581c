package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// An rgb is a color, with each channel 0 to 255.
type rgb [3]float32

// mix returns the color that is a share t of the way from c to other.
func (c rgb) mix(other rgb, t float64) rgb {
	k := float32(t)
	return rgb{c[0] + (other[0]-c[0])*k, c[1] + (other[1]-c[1])*k, c[2] + (other[2]-c[2])*k}
}

func (c rgb) brightness() float64 { return float64(0.299*c[0] + 0.587*c[1] + 0.114*c[2]) }

// A canvas is a square picture of one cell and a margin. Its methods measure
// in cells, from the center.
type canvas struct {
	side int     // In pixels.
	cell float64 // In pixels.
	pix  []rgb
	path *vector.Rasterizer
}

func newCanvas(cell float64, paper rgb) *canvas {
	side := int(cell*1.2) + 2
	c := &canvas{side, cell, make([]rgb, side*side), vector.NewRasterizer(side, side)}
	for i := range c.pix {
		c.pix[i] = paper
	}
	return c
}

func (c *canvas) pixel(p raster.Vec) (x, y float32) {
	return float32(p.X*c.cell) + float32(c.side)/2, float32(p.Y*c.cell) + float32(c.side)/2
}

// shade lays color on each pixel, as thickly as cover says for its position.
func (c *canvas) shade(color rgb, cover func(x, y float64) float64) {
	step, first := 1/c.cell, (0.5-float64(c.side)/2)/c.cell
	for y := range c.side {
		for x := range c.side {
			if t := cover(first+float64(x)*step, first+float64(y)*step); t > 0 {
				c.pix[y*c.side+x] = c.pix[y*c.side+x].mix(color, min(t, 1))
			}
		}
	}
}

// outside lays color beyond a square with rounded corners. With the largest
// radius, which is half, the square is a circle.
func (c *canvas) outside(color rgb, half, radius float64) {
	c.shade(color, func(x, y float64) float64 {
		x, y = math.Abs(x)-half+radius, math.Abs(y)-half+radius
		return (math.Hypot(max(x, 0), max(y, 0))+min(max(x, y), 0)-radius)*c.cell + 0.5
	})
}

// line adds a straight stroke to the path.
func (c *canvas) line(from, to raster.Vec, width float64) {
	along := to.Sub(from)
	across := raster.Vec{X: -along.Y, Y: along.X}.Times(width / 2 / along.Len())
	c.path.MoveTo(c.pixel(from.Add(across)))
	c.path.LineTo(c.pixel(to.Add(across)))
	c.path.LineTo(c.pixel(to.Sub(across)))
	c.path.LineTo(c.pixel(from.Sub(across)))
	c.path.ClosePath()
}

// outline adds a glyph to the path. Place says where each point goes, of the glyph made 1 high and centered on 0.
func (c *canvas) outline(glyph sfnt.Segments, place func(raster.Vec) raster.Vec) {
	box := glyph.Bounds()
	center, height := box.Min.Add(box.Max).Div(fixed.I(2)), float64(box.Max.Y-box.Min.Y)
	for _, s := range glyph {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i], y[i] = c.pixel(place(raster.Vec{X: float64(p.X-center.X) / height, Y: float64(p.Y-center.Y) / height}))
		}
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			c.path.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			c.path.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			c.path.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			c.path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
}

// fill paints the path, and starts a new one.
func (c *canvas) fill(color rgb) {
	mask := image.NewAlpha(c.path.Bounds())
	c.path.DrawOp = draw.Src
	c.path.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.path.Reset(c.side, c.side)
	for i, a := range mask.Pix {
		if a > 0 {
			c.pix[i] = c.pix[i].mix(color, float64(a)/255)
		}
	}
}

// blur spreads each pixel as a Gaussian would, with these deviations in pixels.
func (c *canvas) blur(across, down float64) {
	c.blurAxis(across, 1, c.side)
	c.blurAxis(down, c.side, 1)
}

// blurAxis runs a decaying average forth and back along each line, twice.
func (c *canvas) blurAxis(deviation float64, step, nextLine int) {
	variance := deviation*deviation/4 + 1e-6 // Of each of the four runs.
	kept := 1 + (1-math.Sqrt(1+4*variance))/(2*variance)
	for range 2 {
		for line := range c.side {
			first, last := line*nextLine, line*nextLine+(c.side-1)*step
			for i := first + step; i <= last; i += step {
				c.pix[i] = c.pix[i].mix(c.pix[i-step], kept)
			}
			for i := last - step; i >= first; i -= step {
				c.pix[i] = c.pix[i].mix(c.pix[i+step], kept)
			}
		}
	}
}

func (c *canvas) image() image.Image {
	m := image.NewRGBA(c.path.Bounds())
	for i, color := range c.pix {
		for channel, v := range color {
			m.Pix[4*i+channel] = uint8(min(max(int(v+0.5), 0), 255))
		}
		m.Pix[4*i+3] = 255
	}
	return m
}

// compress returns m as it looks once saved as a JPEG.
func compress(m image.Image, quality int) image.Image {
	var file bytes.Buffer
	err := jpeg.Encode(&file, m, &jpeg.Options{Quality: quality})
	if err == nil {
		m, err = jpeg.Decode(&file)
	}
	if err != nil {
		panic(err) // Neither can fail on a small picture in memory.
	}
	return m
}
