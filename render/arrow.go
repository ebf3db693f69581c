package render

import (
	"image"
	"math"
)

// Lengths in pixels.
const (
	shaftWidth = 4.2
	headLength = 16
	headWidth  = 17
	dashLength = 10
	dashGap    = 6
)

type circle struct {
	centre image.Point
	radius float64
}

// An arrow is a shallow parabola from one circle to another. A point near it is
// measured along the straight line between their centres, and across that line.
type arrow struct {
	x, y       float64 // The first centre.
	dx, dy     float64 // One pixel towards the second.
	length     float64 // From centre to centre.
	start, end float64 // How far along it leaves the first circle, and meets the second.
	bend       float64 // How far across its middle lies.
}

func newArrow(from, to circle) arrow {
	span := to.centre.Sub(from.centre)
	length := math.Hypot(float64(span.X), float64(span.Y))
	return arrow{
		x: float64(from.centre.X), y: float64(from.centre.Y),
		dx: float64(span.X) / length, dy: float64(span.Y) / length,
		length: length, start: from.radius, end: length - to.radius,
	}
}

// across returns how far the curve is from the straight line, and its slope there.
func (a arrow) across(along float64) (offset, slope float64) {
	t := along / a.length
	return 4 * a.bend * t * (1 - t), 4 * a.bend * (1 - 2*t) / a.length
}

func (a arrow) point(along float64) image.Point {
	offset, _ := a.across(along)
	return image.Pt(int(a.x+along*a.dx-offset*a.dy), int(a.y+along*a.dy+offset*a.dx))
}

func (a arrow) draw(p *pen, dashed bool) {
	neck := a.end - headLength
	step := float64(dashLength)
	if dashed {
		step += dashGap
	}
	for to := neck; to > a.start; to -= step {
		a.drawPiece(p, max(to-dashLength, a.start), to, shaftWidth, shaftWidth)
	}
	a.drawPiece(p, neck, a.end, headWidth, 0)
}

// drawPiece paints a short stretch of the curve, whose width changes evenly from one end to the other.
func (a arrow) drawPiece(p *pen, from, to, fromWidth, toWidth float64) {
	r := image.Rectangle{a.point(from), a.point(to)}.Canon().Inset(-int(fromWidth/2) - 3)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			px, py := float64(x)+0.5-a.x, float64(y)+0.5-a.y
			along, across := px*a.dx+py*a.dy, py*a.dx-px*a.dy
			offset, slope := a.across(along)
			stretch := 1 + slope*slope
			nearest := along + (across-offset)*slope/stretch // Where the curve passes closest, so that ends are square.
			if nearest < from || nearest >= to {
				continue
			}
			width := fromWidth + (toWidth-fromWidth)*(nearest-from)/(to-from)
			p.plot(x, y, coverage(0.5+width/2-math.Abs(across-offset)/math.Sqrt(stretch)))
		}
	}
}
