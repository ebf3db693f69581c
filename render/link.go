package render

import (
	"image"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// drawLinks draws the arrows of f, each bent to pass over as little as it can.
func (c *canvas) drawLinks(f *Figure, squares *[sudoku.NumCells]square) {
	taken := newObstacles(f, squares)
	for _, l := range f.Links {
		if !onBoard(l.From, l.FromDigit) || !onBoard(l.To, l.ToDigit) {
			continue
		}
		c.circleGroup(l.From, l.FromDigit)
		c.circleGroup(l.To, l.ToDigit)
		straight, fits := f.shortestArrow(l)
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

func onBoard(cells []sudoku.Cell, d sudoku.Digit) bool {
	return len(cells) > 0 && slices.Max(cells) < sudoku.NumCells && sudoku.AllDigits.Has(d)
}

// circleGroup draws a loop around the candidates d of cells, if there are several.
func (c *canvas) circleGroup(cells []sudoku.Cell, d sudoku.Digit) {
	if len(cells) < 2 {
		return
	}
	const reach = markRadius + 3
	var r image.Rectangle
	for _, cell := range cells {
		r = r.Union(image.Rect(-reach, -reach, reach, reach).Add(figureLayout.noteCentre(cell, d)))
	}
	loop := roundedBox(float64(r.Dx()/2), float64(r.Dy()/2), reach).border(2.5)
	c.print(loop.stamp(r.Dx()/2+2, r.Dy()/2+2), centreOf(r), c.otherCellLine)
}

// shortestArrow joins the nearest cells of a link's two ends, and reports whether there is room to draw it.
func (f *Figure) shortestArrow(l Link) (best arrow, fits bool) {
	for _, from := range l.From {
		for _, to := range l.To {
			a := newArrow(f.anchor(from, l.FromDigit), f.anchor(to, l.ToDigit))
			if best.length == 0 || a.length < best.length {
				best = a
			}
		}
	}
	return best, best.end-best.start >= headLength
}

// anchor returns the circle at which an arrow to a candidate stops.
func (f *Figure) anchor(cell sudoku.Cell, d sudoku.Digit) circle {
	if f.places(cell) {
		return circle{centreOf(figureLayout.cellBounds(cell)), 33}
	}
	return circle{figureLayout.noteCentre(cell, d), markRadius + 1}
}

// obstacles say how much harm an arrow does by crossing each small square of the picture.
type obstacles [128][128]uint8

const obstacleSize = 6 // The side of a square, in pixels.

func newObstacles(f *Figure, squares *[sudoku.NumCells]square) *obstacles {
	var o obstacles
	for i := range 4 { // An arrow that runs along a box's edge is lost in it.
		edge := labelMargin + thickLine/2 + i*figureLayout.boxPitch()
		for along := 0; along < figureLayout.pictureSize(); along += obstacleSize {
			o.add(image.Pt(edge, along), 3, 2)
			o.add(image.Pt(along, edge), 3, 2)
		}
	}
	for cell := range sudoku.NumCells {
		if squares[cell].digit != 0 || f.places(cell) {
			o.add(centreOf(figureLayout.cellBounds(cell)), 15, 2)
			continue
		}
		for d := range squares[cell].notes.All() {
			o.add(figureLayout.noteCentre(cell, d), 8, 3)
		}
		for d := range f.marked(cell).All() {
			o.add(figureLayout.noteCentre(cell, d), markRadius+2, 12)
		}
	}
	return &o
}

// add raises the harm of the squares within reach of centre.
func (o *obstacles) add(centre image.Point, reach int, harm uint8) {
	for y := max(centre.Y-reach, 0) / obstacleSize; y <= (centre.Y+reach)/obstacleSize && y < len(o); y++ {
		for x := max(centre.X-reach, 0) / obstacleSize; x <= (centre.X+reach)/obstacleSize && x < len(o); x++ {
			o[y][x] = max(o[y][x], harm)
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
	grid := image.Rect(0, 0, figureLayout.gridSize(), figureLayout.gridSize()).Add(image.Pt(labelMargin, labelMargin))
	sum := max(a.bend, -a.bend) / 4
	for along := a.start + obstacleSize; along < a.end-obstacleSize; along += obstacleSize {
		if p := a.point(along); p.In(grid) {
			sum += float64(o[p.Y/obstacleSize][p.X/obstacleSize])
		} else {
			sum += offGrid
		}
	}
	return sum
}
