package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	minCoverage = 0.7  // The share of a grid's inner sides that must be found.
	minCrossing = 0.15 // The same for each row and column, so that a grid that is cut off is refused.
	minBoxes    = 0.1  // From this value of window.boxes on, the boxes stand out.
)

// A window is nine by nine places of a mesh. Only its inner lines are judged,
// since many grids have no border.
type window struct {
	corner   image.Point
	coverage float64 // The share of its inner sides that were found.
	weakest  float64 // That share in its worst row or column, of the sides that cross it.
	boxes    float64 // Above 0 if the lines between boxes are stronger than all others.
}

func (w window) score() float64 { return w.coverage + 0.03*min(max(w.boxes, -1), 1) }

// grids returns the parts of the mesh that may be a sudoku's grid, likeliest
// first. There are several if something like a row of keys adjoins the grid.
func (m *mesh) grids() (grids []Grid) {
	bounds := m.bounds().Inset(-1)
	var windows []window
	for y := bounds.Min.Y; y <= bounds.Max.Y-9; y++ {
		for x := bounds.Min.X; x <= bounds.Max.X-9; x++ {
			if w := m.window(image.Pt(x, y)); w.coverage >= minCoverage && w.weakest >= minCrossing && !m.straddles(w) {
				windows = append(windows, w)
			}
		}
	}
	slices.SortStableFunc(windows, func(a, b window) int { return cmp.Compare(b.score(), a.score()) })
	for _, w := range windows[:min(len(windows), 3)] {
		isTable := w.boxes < minBoxes && m.goesOn(w, image.Pt(1, 1), image.Pt(1, -1), image.Pt(-1, 1), image.Pt(-1, -1)) // Or a larger puzzle.
		if !isTable && w.score() > windows[0].score()-0.05 {
			grids = append(grids, m.frames(w))
		}
	}
	return grids
}

// frames places each cell of w. It looks for the sides once more, from where
// the other cells of w put them, since print around the grid can mislead a mesh.
func (m *mesh) frames(w window) (g Grid) {
	bounds := image.Rectangle{w.corner, w.corner.Add(image.Pt(9, 9))}
	again := mesh{picture: m.picture, sides: map[image.Point][4]side{}}
	for i := range g {
		place := w.corner.Add(image.Pt(i%9, i/9))
		others := slices.DeleteFunc(slices.Clone(m.cells), func(c cell) bool { return c.place == place || !c.place.In(bounds) })
		again.visit(place, predict(others, place))
	}
	for i := range g {
		g[i] = predict(again.cells, w.corner.Add(image.Pt(i%9, i/9)))
	}
	return g
}

// goesOn reports whether the lines run past w, for a step in any of some directions.
func (m *mesh) goesOn(w window, steps ...image.Point) bool {
	return slices.ContainsFunc(steps, func(step image.Point) bool {
		moved := m.window(w.corner.Add(step))
		return moved.coverage > w.coverage-0.03 && moved.weakest > 0.7
	})
}

// straddles reports whether the lines run well past both ends of w, as when it lies across two grids that touch.
func (m *mesh) straddles(w window) bool {
	return m.goesOn(w, image.Pt(2, 0)) && m.goesOn(w, image.Pt(-2, 0)) || m.goesOn(w, image.Pt(0, 2)) && m.goesOn(w, image.Pt(0, -2))
}

func (m *mesh) window(corner image.Point) window {
	w := window{corner: corner, weakest: 1, boxes: math.Inf(1)}
	for axis, step := range [...]image.Point{{1, 0}, {0, 1}} {
		var lines [8]float64  // The mean logarithm of each inner line's strength.
		for lane := range 9 { // A row, and then a column.
			place, found := corner.Add(image.Pt(step.Y, step.X).Mul(lane)), 0.0
			for line := range lines {
				next := place.Add(step)
				for _, s := range [...]side{m.sides[place][axis], m.sides[next][axis+2]} {
					if s.found() {
						found += 1.0 / 16
						lines[line] += math.Log1p(s.strength) / 18
					}
				}
				place = next
			}
			w.coverage, w.weakest = w.coverage+found/18, min(w.weakest, found)
		}
		thin := max(lines[0], lines[1], lines[3], lines[4], lines[6], lines[7])
		w.boxes = min(w.boxes, min(lines[2], lines[5])-thin)
	}
	return w
}
