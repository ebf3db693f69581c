package render

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// drawLinks draws the arrows of f, each bent to pass over as little as it can.
func (c *canvas) drawLinks(f *Figure, squares *[sudoku.NumCells]square) {
	taken := c.obstacles(f, squares)
	for _, l := range f.Links {
		if !f.onBoard(l.From, l.FromDigit) || !f.onBoard(l.To, l.ToDigit) {
			continue
		}
		c.circleGroup(l.From, l.FromDigit)
		c.circleGroup(l.To, l.ToDigit)
		straight, fits := c.shortestArrow(f, l)
		if !fits {
			continue
		}
		a := taken.route(straight)
		if l.Strong {
			a.draw(c.pen(c.strong), false)
		} else {
			a.draw(c.pen(c.weak), true)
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
	c.print(loop.stamp(r.Dx()/2+2, r.Dy()/2+2), centreOf(r), c.otherCellLine)
}

// shortestArrow joins the nearest cells of a link's two ends, and reports whether there is room to draw it.
func (c *canvas) shortestArrow(f *Figure, l Link) (best arrow, fits bool) {
	for _, from := range l.From {
		for _, to := range l.To {
			a := newArrow(c.anchor(f, from, l.FromDigit), c.anchor(f, to, l.ToDigit))
			if best.length == 0 || a.length < best.length {
				best = a
			}
		}
	}
	return best, best.end-best.start >= headLength
}

// anchor returns the circle at which an arrow to a candidate stops.
func (c *canvas) anchor(f *Figure, cell sudoku.Cell, d sudoku.Digit) circle {
	if f.places(cell) {
		return circle{c.centre(cell), 33}
	}
	return circle{c.noteCentre(cell, d), markRadius + 1}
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
		o.add(best.point(along), 3, 3)
	}
	return best
}

// harm adds up what a crosses, and a little for its bend.
func (o *obstacles) harm(a arrow) float64 {
	const offGrid = 8
	sum := max(a.bend, -a.bend) / 4
	for along := a.start + obstacleSize; along < a.end-obstacleSize; along += obstacleSize {
		if p := a.point(along); p.In(o.grid) {
			p = p.Sub(o.grid.Min)
			sum += float64(o.squares[p.Y/obstacleSize][p.X/obstacleSize])
		} else {
			sum += offGrid
		}
	}
	return sum
}
