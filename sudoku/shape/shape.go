// Package shape describes what is drawn on a sudoku's grid besides its digits.
//
// There are three kinds of shape, so that a painter is short: paths, boxes and
// text. Arrows, circles and cages are made of those. Lengths are in cells, from
// the grid's top left corner, with y running down.
//
// Shapes are meant for light paper, because rules in words name their colours.
package shape

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Kind tells paths, boxes and text apart.
type Kind string

// The kinds of shape.
const (
	Path Kind = "path" // Straight strokes through its Points, with round joins and ends.
	Box  Kind = "box"  // A rectangle around its one point.
	Text Kind = "text" // One line of text around its one point, in the colour Fill, on a rim of the colour Stroke.
)

// A Shape is one thing to draw. All shapes lie under the digits, later ones on top of earlier ones.
type Shape struct {
	Kind   Kind    `json:"kind"`
	Points []Point `json:"points"`

	Stroke    Colour  `json:"stroke,omitzero"`
	Fill      Colour  `json:"fill,omitzero"`      // Of a box or a text.
	Thickness float64 `json:"thickness,omitzero"` // Of the stroke.
	Dashed    bool    `json:"dashed,omitzero"`    // Of a path.
	Over      bool    `json:"over,omitzero"`      // It lies over the grid's lines, not under them.

	Width  float64 `json:"width,omitzero"`  // Of a box.
	Height float64 `json:"height,omitzero"` // Of a box, or the size of a text's font.
	Round  bool    `json:"round,omitzero"`  // A box's short sides are half circles.
	Angle  float64 `json:"angle,omitzero"`  // Degrees that a box or a text is turned clockwise.
	Text   string  `json:"text,omitzero"`
}

// A Point is x, then y.
type Point [2]float64

// Centre returns the middle of the cell in a row and a column, which may lie outside the grid.
func Centre(row, column int) Point { return Point{float64(column) + 0.5, float64(row) + 0.5} }

// Plus returns p moved by x and y.
func (p Point) Plus(x, y float64) Point { return Point{rounded(p[0] + x), rounded(p[1] + y)} }

// Towards returns p moved some distance straight towards q.
func (p Point) Towards(q Point, distance float64) Point {
	sin, cos := math.Sincos(math.Atan2(q[1]-p[1], q[0]-p[0]))
	return p.Plus(distance*cos, distance*sin)
}

// rounded keeps a thousandth of a cell, which is less than a pixel and short in JSON.
func rounded(length float64) float64 { return math.Round(length*1000) / 1000 }

// Middle returns the average of some points.
func Middle(points ...Point) (middle Point) {
	var x, y float64
	for _, p := range points {
		x, y = x+p[0], y+p[1]
	}
	return middle.Plus(x/float64(len(points)), y/float64(len(points)))
}

// Bounds returns the top left and the bottom right corner of a rectangle that holds s.
// A text's width is a guess, since it depends on the font.
func (s Shape) Bounds() (from, to Point) {
	x, y := s.Width/2, s.Height/2
	if s.Kind == Text {
		x = 0.3 * s.Height * float64(len([]rune(s.Text)))
	}
	sin, cos := math.Sincos(s.Angle * math.Pi / 180)
	x, y = math.Abs(x*cos)+math.Abs(y*sin)+s.Thickness/2, math.Abs(x*sin)+math.Abs(y*cos)+s.Thickness/2
	from, to = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, p := range s.Points {
		from, to = Point{min(from[0], p[0]-x), min(from[1], p[1]-y)}, Point{max(to[0], p[0]+x), max(to[1], p[1]+y)}
	}
	return from, to
}

// Area measures the work of painting s, in cells covered. A path or a thin box counts as one cell wide, and text counts tenfold.
func (s Shape) Area() (area float64) {
	from, to := s.Bounds()
	width, height := to[0]-from[0], to[1]-from[1]
	if s.Kind == Text {
		return 10 * width * height
	}
	if s.Kind == Box {
		return max(width*height, width, height)
	}
	for i, p := range s.Points {
		before := s.Points[max(i-1, 0)]
		area += math.Hypot(p[0]-before[0], p[1]-before[1]) + s.Thickness*s.Thickness
	}
	return area
}

// A Colour is 0xRRGGBBAA, where AA is its opacity. The zero value is no paint.
type Colour uint32

// The colours that most clues have.
const (
	Black Colour = 0x000000ff
	White Colour = 0xffffffff
	Grey  Colour = 0xcfcfcfff
)

// MarshalText returns the colour as CSS writes it, "#rrggbbaa".
func (c Colour) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "#%08x", uint32(c)), nil }

// UnmarshalText reads a # and three, four, six or eight hexadecimal digits, as CSS does.
func (c *Colour) UnmarshalText(text []byte) error {
	hex, found := strings.CutPrefix(string(text), "#")
	if len(hex) == 3 || len(hex) == 4 {
		short := hex
		hex = ""
		for i := range len(short) {
			hex += short[i:i+1] + short[i:i+1]
		}
	}
	if len(hex) == 6 {
		hex += "ff"
	}
	n, err := strconv.ParseUint(hex, 16, 32)
	if err != nil || !found || len(hex) != 8 {
		return fmt.Errorf("%.20q is not a colour", text)
	}
	*c = Colour(n)
	return nil
}

// Line returns a path through points.
func Line(points []Point, colour Colour, thickness float64) Shape {
	return Shape{Kind: Path, Points: points, Stroke: colour, Thickness: thickness}
}

// Arrow returns a path through two or more points that ends in an open head of the given length.
func Arrow(points []Point, colour Colour, thickness, head float64) Shape {
	tip := points[len(points)-1]
	neck := tip.Towards(points[len(points)-2], head*math.Sqrt2/2)
	x, y := neck[1]-tip[1], tip[0]-neck[0]
	return Line(append(slices.Clone(points), neck.Plus(x, y), tip, neck.Plus(-x, -y)), colour, thickness)
}

// Circle returns a round box with a thin outline.
func Circle(centre Point, diameter float64, fill, outline Colour) Shape {
	return Shape{Kind: Box, Points: []Point{centre}, Width: diameter, Height: diameter, Round: true, Fill: fill, Stroke: outline, Thickness: 0.035}
}

// Square returns a box with no outline.
func Square(centre Point, side float64, fill Colour) Shape {
	return Shape{Kind: Box, Points: []Point{centre}, Width: side, Height: side, Fill: fill}
}

// Label returns black text on a white rim, over the grid's lines.
func Label(centre Point, text string, size float64) Shape {
	return Shape{Kind: Text, Points: []Point{centre}, Text: text, Height: size, Fill: Black, Stroke: White, Over: true}
}
