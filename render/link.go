package render

import (
	"image"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Lengths in pixels.
const (
	shaftWidth = 4.2
	headLength = 16
	headWidth  = 17
	dashLength = 7
	dashPitch  = 16
)

// An arrow is a shallow parabola from one centre to another. Lengths along it are measured on the straight line between them.
type arrow struct {
	from, span image.Point
	length     float64
	start, end float64 // How far along its shaft begins, and its tip lies.
	bend       float64 // How far its middle lies from the straight line.
}

// at returns a point of the curve, measured from the first centre.
func (a arrow) at(along float64) (x, y float64) {
	t := along / a.length
	across, dx, dy := 4*a.bend*t*(1-t)/a.length, float64(a.span.X), float64(a.span.Y)
	return t*dx - across*dy, t*dy + across*dx
}

func (a arrow) pixel(along float64) image.Point {
	x, y := a.at(along)
	return a.from.Add(image.Pt(int(x), int(y)))
}

func (c *canvas) drawArrow(a arrow, strong bool) {
	neck, piece, colour := a.end-headLength, float64(dashLength), c.weak
	if strong {
		piece, colour = dashPitch, c.strong
	}
	for to := neck; to > a.start; to -= dashPitch {
		x0, y0 := a.at(max(to-piece, a.start))
		x1, y1 := a.at(to)
		c.traceLine(a.from, x0, y0, x1, y1, shaftWidth)
	}
	x0, y0 := a.at(neck)
	x1, y1 := a.at(a.end)
	head := arrowhead(headLength, headWidth).turned(math.Atan2(y1-y0, x1-x0) * 180 / math.Pi)
	c.paint(head, a.pixel(a.end), headLength+headWidth/4, colour) // And with it the shaft.
}

// drawLinks draws the arrows of f, each bent to pass over as little as it can.
func (c *canvas) drawLinks(f *Figure, squares *[sudoku.NumCells]square) {
	taken := c.obstacles(f, squares)
	for _, l := range f.Links {
		if !f.onBoard(l.From, l.FromDigit) || !f.onBoard(l.To, l.ToDigit) {
			continue
		}
		c.circleGroup(l.From, l.FromDigit)
		c.circleGroup(l.To, l.ToDigit)
		if a := c.shortestArrow(f, l); a.end-a.start >= headLength {
			c.drawArrow(taken.route(a), l.Strong)
		}
	}
}

func (f *Figure) onBoard(cells []sudoku.Cell, d sudoku.Digit) bool {
	return len(cells) > 0 && f.Rules.Digits().Has(d) && !slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return !f.Rules.Has(c) })
}

// circleGroup draws a loop around the candidates d of cells, if there are several.
func (c *canvas) circleGroup(cells []sudoku.Cell, d sudoku.Digit) {
	if len(cells) < 2 {
		return
	}
	const reach = markRadius + 3
	var r image.Rectangle
	for _, cell := range cells {
		r = r.Union(image.Rect(-reach, -reach, reach, reach).Add(c.noteCentre(cell, d)))
	}
	loop := roundedBox(float64(r.Dx()/2), float64(r.Dy()/2), reach).border(2.5)
	c.paint(loop, centreOf(r), max(r.Dx(), r.Dy())/2+2, c.otherCellLine)
}

// shortestArrow joins the nearest cells of a link's two ends.
func (c *canvas) shortestArrow(f *Figure, l Link) (best arrow) {
	for _, fromCell := range l.From {
		for _, toCell := range l.To {
			from, fromRadius := c.anchor(f, fromCell, l.FromDigit)
			to, toRadius := c.anchor(f, toCell, l.ToDigit)
			span := to.Sub(from)
			if length := hypot(float64(span.X), float64(span.Y)); best.length == 0 || length < best.length {
				best = arrow{from: from, span: span, length: length, start: fromRadius, end: length - toRadius}
			}
		}
	}
	return best
}

// anchor returns the circle at which an arrow to a candidate stops.
func (c *canvas) anchor(f *Figure, cell sudoku.Cell, d sudoku.Digit) (centre image.Point, radius float64) {
	if f.places(cell) {
		return c.centre(cell), 33
	}
	return c.noteCentre(cell, d), markRadius + 1
}

// obstacles say how much harm an arrow does by crossing each small square of the grid.
type obstacles struct {
	grid    image.Rectangle
	squares [9 * 90 / obstacleSize][9 * 90 / obstacleSize]uint8 // Enough for the widest cells.
}

const obstacleSize = 6 // The side of a square, in pixels.

func (c *canvas) obstacles(f *Figure, squares *[sudoku.NumCells]square) *obstacles {
	o := obstacles{grid: c.grid}
	rows, columns := f.Rules.BoxSize()
	for i := range f.Rules.Size() + 1 { // An arrow that runs along a box's edge is lost in it.
		for along := 0; along < c.grid.Dx(); along += obstacleSize {
			if i%columns == 0 {
				o.add(c.grid.Min.Add(image.Pt(i*c.pitch, along)), 3, 2)
			}
			if i%rows == 0 {
				o.add(c.grid.Min.Add(image.Pt(along, i*c.pitch)), 3, 2)
			}
		}
	}
	for _, cell := range f.Rules.Cells() {
		if squares[cell].digit != 0 || f.places(cell) {
			o.add(c.centre(cell), 15, 2)
			continue
		}
		for d := range squares[cell].notes.All() {
			o.add(c.noteCentre(cell, d), 8, 3)
		}
		for d := range f.marked(cell).All() {
			o.add(c.noteCentre(cell, d), markRadius+2, 12)
		}
	}
	return &o
}

// add raises the harm of the squares within reach of centre.
func (o *obstacles) add(centre image.Point, reach int, harm uint8) {
	centre = centre.Sub(o.grid.Min)
	for y := max(centre.Y-reach, 0) / obstacleSize; y <= (centre.Y+reach)/obstacleSize && y < len(o.squares); y++ {
		for x := max(centre.X-reach, 0) / obstacleSize; x <= (centre.X+reach)/obstacleSize && x < len(o.squares); x++ {
			o.squares[y][x] = max(o.squares[y][x], harm)
		}
	}
}

// route returns a with the bend that does least harm, and makes it an obstacle to later arrows.
func (o *obstacles) route(a arrow) arrow {
	best, least := a, o.harm(a)
	for _, bend := range [...]float64{12, -12, 20, -20, 28, -28, 38, -38} {
		if max(bend, -bend) > a.length/5 {
			break
		}
		a.bend = bend
		if harm := o.harm(a); harm < least {
			best, least = a, harm
		}
	}
	for along := best.start; along < best.end; along += obstacleSize {
		o.add(best.pixel(along), 3, 3)
	}
	return best
}

// harm adds up what a crosses, and a little for its bend.
func (o *obstacles) harm(a arrow) float64 {
	const offGrid = 8
	sum := max(a.bend, -a.bend) / 4
	for along := a.start + obstacleSize; along < a.end-obstacleSize; along += obstacleSize {
		if p := a.pixel(along); p.In(o.grid) {
			p = p.Sub(o.grid.Min)
			sum += float64(o.squares[p.Y/obstacleSize][p.X/obstacleSize])
		} else {
			sum += offGrid
		}
	}
	return sum
}
