package lattice

import (
	"cmp"
	"context"
	"image"
	"iter"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// This file finds a grid that stands square to the picture by its digits alone,
// for apps that draw cells as discs, or with no lines.

const (
	minDigits   = 17  // No puzzle has fewer.
	maxDigits   = 150 // More shapes of one height are text, not a grid and its keys.
	minHeight   = 10  // Of a digit, in pixels.
	inkContrast = 40  // The least change of brightness at a digit's edge.
	tolerance   = 0.2 // How far a digit may be from its place in an even grid, in cells.
)

// A shape is a patch of ink that is no wider than a digit.
type shape struct {
	center [2]float64 // Across and down.
	height float64
}

// FindByDigits is like [Find], for grids without lines. It needs a digit in each
// outer row and column.
func FindByDigits(ctx context.Context, picture raster.Pyramid) iter.Seq2[Grid, bool] {
	return func(yield func(Grid, bool) bool) {
		for level, m := range slices.Backward(picture) {
			for _, group := range groupByHeight(findShapes(m, float64(int(1)<<level))) {
				if g, ok := gridThrough(group); ctx.Err() != nil || ok && !yield(g, false) {
					return
				}
			}
		}
	}
}

// findShapes returns the shapes in m, as they are in a picture scale times its size.
func findShapes(m *raster.Image, scale float64) (shapes []shape) {
	for region := range regions(m, inkContrast, true) {
		var box image.Rectangle
		for _, i := range region {
			box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(i)%m.W, int(i)/m.W)))
		}
		if box.Dy() >= minHeight && box.Dx() <= box.Dy() && 6*box.Dx() > box.Dy() {
			twice := box.Min.Add(box.Max)
			shapes = append(shapes, shape{[2]float64{float64(twice.X) * scale / 2, float64(twice.Y) * scale / 2}, float64(box.Dy()) * scale})
		}
	}
	return shapes
}

// groupByHeight returns groups of shapes that are about as tall as each other,
// the tallest first. Groups overlap, so that one of them holds all of a grid's digits.
func groupByHeight(shapes []shape) (groups [][]shape) {
	slices.SortStableFunc(shapes, func(a, b shape) int { return cmp.Compare(b.height, a.height) })
	lowerThan := func(height float64) int {
		i, _ := slices.BinarySearchFunc(shapes, height, func(s shape, h float64) int { return cmp.Compare(h, s.height) })
		return i
	}
	for len(shapes) > 0 {
		if n := lowerThan(0.75 * shapes[0].height); n >= minDigits && n <= maxDigits {
			groups = append(groups, shapes[:n])
		}
		shapes = shapes[lowerThan(0.88*shapes[0].height):]
	}
	return groups
}

// gridThrough returns the grid that has the most shapes at its cells' centers.
func gridThrough(shapes []shape) (g Grid, ok bool) {
	height := shapes[len(shapes)/2].height
	rows := bestComb(shapes, 1, 1.1*height, 5*height)
	inRows := rows.keep(shapes)
	columns := bestComb(inRows, 0, 0.85*rows.pitch, 1.15*rows.pitch)
	digits := columns.keep(inRows)
	goesOn := slices.ContainsFunc(inRows, func(s shape) bool { // As a table or a larger puzzle does.
		tooth, miss := columns.nearest(s)
		return miss < tolerance && (tooth == -1 || tooth == 9)
	})
	if len(digits) < minDigits || goesOn {
		return g, false
	}
	xs, ys := columns.places(digits), rows.places(digits)
	for i := range g {
		g[i] = raster.Frame{Center: raster.Vec{X: xs[i%9], Y: ys[i/9]}, Right: raster.Vec{X: columns.pitch}, Down: raster.Vec{Y: rows.pitch}}
	}
	return g, true
}

// A comb is nine evenly spaced places, its teeth, along one axis.
type comb struct {
	axis         int // 0 for across, 1 for down.
	first, pitch float64
}

// bestComb returns the comb, from one shape to another, that the shapes lie closest to.
// If there is none, it returns one that keeps no shape.
func bestComb(shapes []shape, axis int, minPitch, maxPitch float64) (best comb) {
	var ends []float64
	for _, s := range shapes {
		ends = append(ends, s.center[axis])
	}
	slices.Sort(ends)
	ends = slices.Compact(ends)
	most := 0.0
	for _, first := range ends {
		for _, last := range ends {
			c := comb{axis, first, (last - first) / 8}
			if c.pitch < minPitch || c.pitch > maxPitch {
				continue
			}
			if score := c.score(shapes); score > most {
				best, most = c, score
			}
		}
	}
	return best
}

// score counts the shapes at the teeth. A tooth's first shapes count most, so
// that a row of nine keys does not outweigh a sparse row of the grid.
func (c comb) score(shapes []shape) (score float64) {
	var near [9]float64
	for _, s := range shapes {
		if tooth, miss := c.nearest(s); c.holds(s) {
			near[tooth] += 1 - miss*miss/(tolerance*tolerance)
		}
	}
	for _, n := range near {
		score += math.Sqrt(n)
	}
	return score
}

// nearest returns the tooth that is nearest to s, were the comb to go on, and how many cells s is off.
func (c comb) nearest(s shape) (tooth int, miss float64) {
	at := (s.center[c.axis] - c.first) / c.pitch
	return int(math.Round(at)), math.Abs(at - math.Round(at))
}

func (c comb) holds(s shape) bool {
	tooth, miss := c.nearest(s)
	return c.pitch > 0 && miss < tolerance && tooth >= 0 && tooth < 9
}

func (c comb) keep(shapes []shape) []shape {
	return slices.DeleteFunc(slices.Clone(shapes), func(s shape) bool { return !c.holds(s) })
}

// places returns the teeth, each moved to the mean of its shapes, which allows for gaps between boxes.
func (c comb) places(held []shape) (places [9]float64) {
	var counts [9]float64
	for tooth := range places {
		places[tooth] = c.first + float64(tooth)*c.pitch
	}
	for _, s := range held {
		tooth, _ := c.nearest(s)
		counts[tooth]++
		places[tooth] += (s.center[c.axis] - places[tooth]) / counts[tooth]
	}
	return places
}
