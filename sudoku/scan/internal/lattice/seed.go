package lattice

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

const (
	minSeedArea = 60  // In pixels. A smaller region's corners are too rough to go by.
	maxSeeds    = 100 // Of one image at one threshold, which bounds the time that a busy picture takes.
)

// seeds yields guesses at the frame of one cell, from the smallest image to the one at the finest level.
func seeds(picture raster.Pyramid, finest int) iter.Seq[raster.Frame] {
	const lineWidth = 4 // In pixels: what a region lacks of its cell, for the lines around it.
	return func(yield func(raster.Frame) bool) {
		for level := len(picture) - 1; level >= finest; level-- {
			for _, threshold := range [...]int{5, 14} { // For faint lines, and for grainy paper.
				for _, region := range squares(picture[level], threshold) {
					// The region is a cell or, where thin lines are faint or broken, a box.
					whole := region.Resized(1 + lineWidth/region.Size()).Scaled(float64(int(1) << level))
					if !yield(whole) || !yield(whole.Resized(1.0/3)) {
						return
					}
				}
			}
		}
	}
}

// squares returns the regions of even brightness that have the shape of a cell,
// largest first. A region ends where brightness changes by more than threshold.
func squares(m *raster.Image, threshold int) (found []raster.Frame) {
	for region := range regions(m, threshold, false) {
		if len(region) < minSeedArea || len(region) > len(m.Pix)/8 {
			continue
		}
		if f, ok := parallelogram(region, m.W); ok {
			found = append(found, f)
		}
	}
	slices.SortStableFunc(found, func(a, b raster.Frame) int { return cmp.Compare(b.Size(), a.Size()) })
	return found[:min(len(found), maxSeeds)]
}

// regions yields each group of adjoining pixels that are all on an edge, or all
// on none. A group holds indexes of m.Pix, and is valid until the next.
func regions(m *raster.Image, threshold int, onEdge bool) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		var region []int32
		left := markPixels(m, threshold, onEdge)
		for start := range left {
			if !left[start] {
				continue
			}
			left[start] = false
			region = append(region[:0], int32(start))
			for next := 0; next < len(region); next++ {
				for _, step := range [...]int{-1, 1, -m.W, m.W} {
					if i := int(region[next]) + step; left[i] {
						left[i] = false
						region = append(region, int32(i))
					}
				}
			}
			if !yield(region) {
				return
			}
		}
	}
}

// markPixels marks the pixels that are on an edge, or those that are on none.
// The outermost are never marked.
//
//go:norace
func markPixels(m *raster.Image, threshold int, onEdge bool) []bool {
	marked := make([]bool, len(m.Pix))
	for y := 1; y < m.H-1; y++ {
		for i := y*m.W + 1; i < (y+1)*m.W-1; i++ {
			dx := int(m.Pix[i+1][0]) - int(m.Pix[i-1][0])
			dy := int(m.Pix[i+m.W][0]) - int(m.Pix[i-m.W][0])
			marked[i] = (dx*dx+dy*dy > threshold*threshold) == onEdge
		}
	}
	return marked
}

// parallelogram returns the frame through the corners of a region, if that is
// roughly a square. The region may have holes, such as a digit leaves.
func parallelogram(region []int32, width int) (raster.Frame, bool) {
	points := make([]raster.Vec, len(region))
	for i, p := range region {
		points[i] = raster.Vec{X: float64(int(p)%width) + 0.5, Y: float64(int(p)/width) + 0.5}
	}
	a := furthest(points, func(p raster.Vec) float64 { return p.Sub(points[0]).Len() })
	c := furthest(points, func(p raster.Vec) float64 { return p.Sub(a).Len() })
	diagonal := c.Sub(a)
	b := furthest(points, func(p raster.Vec) float64 { return p.Cross(diagonal) })
	d := furthest(points, diagonal.Cross)
	f := raster.Frame{
		Center: a.Add(b).Add(c).Add(d).Times(0.25),
		Right:  b.Sub(a).Add(c.Sub(d)).Times(0.5),
		Down:   d.Sub(a).Add(c.Sub(b)).Times(0.5),
	}
	size, long := f.Size(), max(f.Right.Len(), f.Down.Len())
	lopsided := a.Add(c).Sub(b).Sub(d).Len()
	filled := float64(len(region)) / ((size + 1) * (size + 1))
	if long > 1.3*size || lopsided > 0.25*size || filled < 0.5 || filled > 1.25 {
		return f, false
	}
	for f.Right.X < math.Abs(f.Down.X) { // Until Right is the step that leads most to the right.
		f = f.Turned()
	}
	return f, true
}

func furthest(points []raster.Vec, distance func(raster.Vec) float64) (best raster.Vec) {
	most := math.Inf(-1)
	for _, p := range points {
		if d := distance(p); d > most {
			best, most = p, d
		}
	}
	return best
}
