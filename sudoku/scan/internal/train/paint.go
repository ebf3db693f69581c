package main

import (
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// Heights as parts of a cell. Size alone tells a lone pencil mark from a digit.
const (
	smallestDigit, largestDigit = 0.3, 0.76
	smallestMark, largestMark   = 0.12, 0.255
)

// A painter draws cells as apps and cameras show them.
type painter struct {
	random
	printed, written []family
}

// example draws a random cell, and returns the network's input and the right class.
func (p *painter) example() (input []float32, class int) {
	photo := p.chance(0.4)
	paper, ink := p.colors(photo)
	c := newCanvas(p.between(20, 50), paper)
	if !photo {
		p.highlight(c, paper, ink)
	}
	p.gridLines(c, paper.mix(ink, p.between(0.2, 1.2)))
	height := largestDigit
	switch kind := p.Float64(); {
	case kind < 0.72:
		class = 1 + p.IntN(9)
		height = p.symbol(c, ink, rune('0'+class), 0)
	case kind < 0.8:
		class = digit.Other
		height = p.other(c, ink)
	case !photo && p.chance(0.85) || p.chance(0.1):
		p.marks(c, paper.mix(ink, p.between(0.4, 1)))
	case p.chance(0.4): // Print that shows through from the back of the page.
		p.symbol(c, paper.mix(ink, p.between(0.02, 0.1)), pick(p.random, []rune(digits+letters)), p.IntN(4))
	}
	contrast := math.Abs(paper.brightness() - ink.brightness())
	if photo {
		p.photograph(c, ink, contrast, height)
	} else if p.chance(0.3) {
		soft := p.between(0.3, 0.06*height*c.cell)
		c.blur(soft, soft)
	}
	m := c.image()
	if p.chance(0.25) {
		m = compress(m, 30+p.IntN(60))
	}
	patch := digit.Cut(raster.NewPyramid(m), p.frame(c))
	faint := float32(contrast * p.between(0.15, 0.4))
	if class != 0 {
		faint = patch.Contrast * float32(p.between(0, 1.4)*p.between(0.8, 1.4)) // Now and then, a pale digit among strong ones.
	}
	return patch.Input(max(faint, 8)), class
}

// colors returns two colors that a person can tell apart.
func (p *painter) colors(photo bool) (paper, ink rgb) {
	for {
		paper, ink = p.color(), p.color()
		if photo {
			light := float32(p.between(90, 240))
			paper = rgb{light, light, light}.mix(paper, 0.15)
			ink = paper.mix(rgb{}.mix(ink, p.between(0, 0.5)), p.between(0.4, 1))
		}
		if math.Abs(paper.brightness()-ink.brightness()) > 45 {
			return paper, ink
		}
	}
}

func (p *painter) color() rgb {
	gray := float32(p.between(0, 255))
	vivid := rgb{float32(p.between(0, 255)), float32(p.between(0, 255)), float32(p.between(0, 255))}
	return rgb{gray, gray, gray}.mix(vivid, p.Float64())
}

// highlight may draw the cell as a tile or a disc, or with a ring around it.
func (p *painter) highlight(c *canvas, paper, ink rgb) {
	if !p.chance(0.3) {
		return
	}
	half := p.between(0.38, 0.5)
	radius := pick(p.random, []float64{0, p.between(0.05, 0.25), half, half})
	c.outside(pick(p.random, []rgb{ink, p.color(), paper.mix(p.color(), 0.3)}), half, radius)
	if p.chance(0.4) {
		c.outside(paper, half+p.between(0.02, 0.08), radius+0.02)
	}
}

func (p *painter) gridLines(c *canvas, color rgb) {
	side := raster.Frame{Right: raster.Vec{X: 1}, Down: raster.Vec{Y: 1}}
	for range 4 {
		if p.chance(0.85) {
			c.line(side.At(0.5, -0.7), side.At(0.5, 0.7), pick(p.random, []float64{0.02, 0.03, p.between(0.04, 0.16)}))
		}
		side = side.Turned()
	}
	c.fill(color)
}

// symbol draws a large glyph after some quarter turns, and returns its height.
func (p *painter) symbol(c *canvas, ink rgb, symbol rune, turns int) (height float64) {
	families, sloppy := p.printed, 0.015
	height = p.between(smallestDigit, largestDigit)
	if p.chance(0.22) {
		families, sloppy, height = p.written, 0.045, max(height, p.between(0.4, 0.6))
	}
	g := pick(p.random, pick(p.random, families))[symbol]
	stray := 0.015 + 0.09*(largestDigit-height)
	tilt, width := p.around(2*sloppy), height*p.between(0.82, 1.15)
	f := raster.Frame{
		Center: raster.Vec{X: p.around(stray), Y: p.around(stray)},
		Right:  raster.Vec{X: width, Y: width * tilt},
		Down:   raster.Vec{X: height * (p.around(2*sloppy) - tilt), Y: height},
	}
	for range turns {
		f = f.Turned()
	}
	// Waves bend the glyph, which stands in for the fonts that the network never sees.
	bendX, bendY, stretch := p.around(sloppy), p.around(sloppy), p.around(sloppy+0.02)
	phaseX, phaseY := p.between(0, 2*math.Pi), p.between(0, 2*math.Pi)
	place := func(v raster.Vec) raster.Vec {
		return f.At(v.X+bendX*math.Sin(5*v.Y+phaseX), v.Y+bendY*math.Sin(5*v.X+phaseY)+stretch*(1-4*v.Y*v.Y))
	}
	c.outline(g, place)
	c.fill(ink)
	if p.chance(0.2) { // A second print, a little aside, thickens the strokes.
		f = f.Moved(p.between(-0.05, 0.05), p.between(-0.05, 0.05))
		c.outline(g, place)
		c.fill(ink)
	}
	if p.chance(0.04) { // A crease, a speck or an underline.
		from := raster.Vec{X: p.between(-0.4, 0.4), Y: pick(p.random, []float64{-0.4, 0.4})}
		c.line(from, from.Add(raster.Vec{X: p.around(0.3), Y: p.around(0.05)}), p.between(0.02, 0.08))
		c.fill(ink)
	}
	return height
}

// other draws a letter or a turned digit, but none that could be an upright digit.
func (p *painter) other(c *canvas, ink rgb) (height float64) {
	switch p.IntN(4) {
	case 0:
		return p.symbol(c, ink, pick(p.random, []rune(letters)), 0)
	case 1:
		return p.symbol(c, ink, pick(p.random, []rune("3447")), 2)
	}
	return p.symbol(c, ink, pick(p.random, []rune(digits)), 1+2*p.IntN(2))
}

// marks draws pencil marks: each in its own ninth of the cell, or all in a row.
func (p *painter) marks(c *canvas, ink rgb) {
	f := pick(p.random, pick(p.random, p.printed))
	height, pitch := p.between(smallestMark, largestMark), p.between(0.25, 0.33)
	marks := p.Perm(9)[:1+p.IntN(1+p.IntN(9))]
	inRow, rowY := p.chance(0.3), pick(p.random, []float64{0, 0, 0, -pitch, pitch})
	if p.chance(0.2) && !slices.Contains(marks, 4) { // The middle mark is the one most like a digit.
		marks[0] = 4
	}
	slices.Sort(marks)
	lit := pick(p.random, []int{-1, -1, -1, 4, p.IntN(9), p.IntN(9)}) // Apps pick out the marks of the selected digit.
	for i, mark := range marks {
		at := raster.Vec{X: float64(mark%3-1) * pitch, Y: float64(mark/3-1) * pitch}
		if inRow {
			height = min(height, 1.15/float64(len(marks)))
			at = raster.Vec{X: (float64(i) - float64(len(marks)-1)/2) * 0.78 * height, Y: rowY}
		}
		if mark == lit && !inRow {
			c.fill(ink)
			p.pickOut(c, ink, at, pitch*p.between(0.48, 0.64))
		}
		c.outline(f[rune('1'+mark)], func(v raster.Vec) raster.Vec { return at.Add(v.Times(height)) })
	}
	c.fill(ink)
}

// pickOut draws a square, a disc or a ring where a pencil mark will stand.
func (p *painter) pickOut(c *canvas, ink rgb, at raster.Vec, radius float64) {
	inside := func(x, y float64) float64 { return (radius-math.Hypot(x-at.X, y-at.Y))*c.cell + 0.5 } // In pixels.
	switch p.IntN(4) {
	case 0:
		c.line(at.Sub(raster.Vec{X: 0.9 * radius}), at.Add(raster.Vec{X: 0.9 * radius}), 1.8*radius)
		c.fill(p.color())
	case 1:
		c.shade(p.color(), inside)
	default:
		width := p.between(0.018, 0.04) * c.cell
		c.shade(ink, func(x, y float64) float64 { return min(inside(x, y), width+1-inside(x, y), width) })
	}
}

// photograph adds a shadow, specks, blur and grain, short of making a digit of this height unreadable.
func (p *painter) photograph(c *canvas, ink rgb, contrast, height float64) {
	sin, cos := math.Sincos(p.between(0, 2*math.Pi))
	depth, edge, sharpness := 0.3*p.Float64()*p.Float64(), p.around(0.3), p.between(0.5, 6)
	c.shade(ink, func(x, y float64) float64 { return depth * min((x*cos+y*sin-edge)*sharpness, 1) })
	if p.chance(0.15) {
		from := raster.Vec{X: p.around(0.25), Y: p.around(0.25)}
		c.line(from, from.Add(raster.Vec{X: p.around(0.06), Y: p.around(0.06)}), p.between(0.02, 0.08))
		c.fill(ink)
	}
	soft := p.between(0.02, 0.15) * min(height, 0.58) * c.cell
	c.blur(soft*p.between(0.7, 1.2), soft*p.between(0.7, 1.2))
	grain := contrast * p.between(0.005, 0.06)
	for i, color := range c.pix {
		v := float32(p.around(grain))
		c.pix[i] = rgb{color[0] + v, color[1] + v, color[2] + v}
	}
	c.blur(0.6, 0.6)
}

// frame returns the cell's place on c, a little off, as the search for the grid finds it.
func (p *painter) frame(c *canvas) raster.Frame {
	size, middle := c.cell*p.between(0.95, 1.05), float64(c.side)/2
	return raster.Frame{
		Center: raster.Vec{X: middle, Y: middle},
		Right:  raster.Vec{X: size, Y: size * p.around(0.01)},
		Down:   raster.Vec{X: size * p.around(0.01), Y: size},
	}.Moved(p.around(0.03), p.around(0.03))
}
