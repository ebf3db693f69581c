package render

import "math"

// A field describes an area by the distance in pixels from a point to its edge: negative inside it.
// The origin is the area's centre, and y runs down. It may understate a distance, but must not overstate one.
type field func(x, y float64) float64

func disc(radius float64) field {
	return func(x, y float64) float64 { return hypot(x, y) - radius }
}

// roundedBox reaches halfWidth and halfHeight from its centre, and has corners of the given radius.
func roundedBox(halfWidth, halfHeight, radius float64) field {
	return func(x, y float64) float64 {
		x, y = math.Abs(x)-halfWidth+radius, math.Abs(y)-halfHeight+radius
		if x > 0 && y > 0 { // Past a corner.
			return hypot(x, y) - radius
		}
		return max(x, y) - radius
	}
}

// line is a stroke with round ends.
func line(x0, y0, x1, y1, width float64) field {
	dx, dy := x1-x0, y1-y0
	scale := 1 / max(dx*dx+dy*dy, 1e-9)
	return func(x, y float64) float64 {
		x, y = x-x0, y-y0
		switch t := (x*dx + y*dy) * scale; { // How far along the nearest point lies.
		case t >= 1:
			x, y = x-dx, y-dy
		case t > 0:
			x, y = x-t*dx, y-t*dy
		}
		return hypot(x, y) - width/2
	}
}

// arrowhead is a triangle that points to the right, with its tip at the origin.
func arrowhead(length, width float64) field {
	sin, cos := math.Sincos(math.Atan2(width/2, length))
	return func(x, y float64) float64 { return max(-x-length, x*sin+math.Abs(y)*cos) }
}

// flame is a drop whose round part has the given radius, and whose tip leans to the right.
func flame(radius float64) field {
	return func(x, y float64) float64 {
		if y > 0 {
			return hypot(x, y) - radius
		}
		height := -y / (2.1 * radius) // From 0 at the widest part to 1 at the tip.
		lean := 0.3 * radius * height * height * height
		halfWidth := radius * (1 - height*height) * (1 - 0.45*height*height)
		return max(0.8*(math.Abs(x-lean)-halfWidth), (height-1)*radius)
	}
}

// border is a stroke along the edge of s.
func (s field) border(width float64) field {
	return func(x, y float64) float64 { return math.Abs(s(x, y)) - width/2 }
}

func (s field) moved(dx, dy float64) field {
	return func(x, y float64) float64 { return s(x-dx, y-dy) }
}

// turned returns s turned clockwise by some degrees.
func (s field) turned(degrees float64) field {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return func(x, y float64) float64 { return s(x*cos+y*sin, y*cos-x*sin) }
}

func (s field) plus(t field) field {
	return func(x, y float64) float64 { return min(s(x, y), t(x, y)) }
}

func (s field) minus(t field) field {
	return func(x, y float64) float64 { return max(s(x, y), -t(x, y)) }
}

// hypot is several times faster than math.Hypot, which guards against an overflow that pixels cannot reach.
func hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
