package lattice

import (
	"image"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// maxSteps is how far a mesh grows from its seed: across two grids side by side.
const maxSteps = 17

// A mesh is the cells that were reached from one seed. A cell's place is its
// column and row, counted from the seed.
type mesh struct {
	picture raster.Pyramid
	cells   []cell                  // Those with enough sides to fix their frame.
	sides   map[image.Point][4]side // Of every place that was looked at.
}

type cell struct {
	place image.Point
	frame raster.Frame
}

// grow starts at seed and adds neighbor after neighbor, each looked for where
// the cells so far predict it. So it follows perspective and bent paper.
func grow(picture raster.Pyramid, seed raster.Frame) *mesh {
	m := &mesh{picture: picture, sides: map[image.Point][4]side{}}
	m.visit(image.Point{}, seed)
	for next := 0; next < len(m.cells); next++ { //nolint:intrange // Each visit can add a cell.
		for _, step := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			place := m.cells[next].place.Add(step)
			if _, seen := m.sides[place]; !seen && max(place.X, -place.X, place.Y, -place.Y) <= maxSteps {
				m.visit(place, predict(m.cells, place))
			}
		}
	}
	return m
}

func (m *mesh) visit(place image.Point, expected raster.Frame) {
	var sides [4]side
	if inside(m.picture[0], expected) {
		sides = findSides(m.picture, expected)
	}
	m.sides[place] = sides
	if frame, ok := fit(expected, sides); ok {
		m.cells = append(m.cells, cell{place, frame})
	}
}

// inside reports whether the picture holds the part of a cell where its digit is.
func inside(m *raster.Image, f raster.Frame) bool {
	margin, c := 0.15*f.Size(), f.Center
	return min(c.X, c.Y, float64(m.W)-c.X, float64(m.H)-c.Y) > margin
}

// bounds returns the smallest rectangle that holds the places of the mesh's cells.
func (m *mesh) bounds() (r image.Rectangle) {
	for _, c := range m.cells {
		r = r.Union(image.Rect(0, 0, 1, 1).Add(c.place))
	}
	return r
}

// asBoxes takes a mesh of three by three for the boxes of a grid whose thin
// lines cannot be seen. Without a border, the four corner boxes are missing.
func (m *mesh) asBoxes() (g Grid, ok bool) {
	bounds := m.bounds()
	if bounds.Size() != image.Pt(3, 3) || len(m.cells) < 5 {
		return g, false
	}
	for i := range g {
		row, column := i/9, i%9
		box := predict(m.cells, bounds.Min.Add(image.Pt(column/3, row/3)))
		g[i] = box.Resized(1.0/3).Moved(float64(column%3-1), float64(row%3-1))
		if !inside(m.picture[0], g[i]) {
			return g, false
		}
	}
	return g, true
}

// predict returns the frame at a place, from the even lattice that best fits
// the middles of the cells' sides, by least squares. Near cells count most.
func predict(cells []cell, place image.Point) raster.Frame {
	var (
		total, x, y, xx, xy, yy float64    // Weighted sums over the cells' places.
		p, px, py               raster.Vec // And over their positions in the picture.
	)
	for _, c := range cells {
		dx, dy := float64(c.place.X-place.X), float64(c.place.Y-place.Y)
		far := 1 + (dx*dx+dy*dy)/3
		w := 1 / (far * far * far)
		// Two of the four middles are half a cell off along each axis, which adds an eighth.
		total, x, y = total+w, x+w*dx, y+w*dy
		xx, xy, yy = xx+w*(dx*dx+0.125), xy+w*dx*dy, yy+w*(dy*dy+0.125)
		p = p.Add(c.frame.Center.Times(w))
		px = px.Add(c.frame.Center.Times(w * dx)).Add(c.frame.Right.Times(w * 0.125))
		py = py.Add(c.frame.Center.Times(w * dy)).Add(c.frame.Down.Times(w * 0.125))
	}
	meanX, meanY := x/total, y/total
	xx, xy, yy = xx-x*meanX, xy-x*meanY, yy-y*meanY
	px, py = px.Sub(p.Times(meanX)), py.Sub(p.Times(meanY))
	determinant := xx*yy - xy*xy
	return raster.Frame{
		Center: p.Times(1 / total),
		Right:  px.Times(yy).Sub(py.Times(xy)).Times(1 / determinant),
		Down:   py.Times(xx).Sub(px.Times(xy)).Times(1 / determinant),
	}.Moved(-meanX, -meanY)
}
