// Package lattice finds grids of nine by nine cells in a picture.
//
// It starts from a seed, which is a region with the shape of a cell, and grows
// a mesh of cells from it for as long as it finds their sides. The nine by nine
// window of the mesh with the most sides is the grid. One clean cell is enough,
// and neither the grid's border nor its colors matter.
package lattice

import (
	"context"
	"iter"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

// A Grid holds the frames of 81 cells, in reading order.
type Grid [81]raster.Frame

// Turned returns the grid as it is read if its top is where its right side was.
func (g *Grid) Turned() (turned Grid) {
	for i := range turned {
		row, column := i/9, i%9
		turned[i] = g[column*9+8-row].Turned()
	}
	return turned
}

const (
	minCells  = 40 // A smaller mesh holds no grid.
	maxTries  = 3  // A seed is skipped once this many meshes have covered it.
	maxMeshes = 30 // The search ends after this many, which bounds its time.
)

// Find yields what may be grids, large ones first. It stops early if ctx ends.
func Find(ctx context.Context, picture raster.Pyramid) iter.Seq[Grid] {
	return func(yield func(Grid) bool) {
		var grown []*mesh
		for seed := range allSeeds(picture) {
			if ctx.Err() != nil {
				return
			}
			tries := 0
			for _, m := range grown {
				if m.covers(seed) {
					tries++
				}
			}
			if tries >= maxTries {
				continue
			}
			m := grow(picture, seed)
			if len(m.cells) < minCells {
				continue
			}
			grown = append(grown, m)
			if g, ok := m.grid(); ok && !yield(g) || len(grown) == maxMeshes {
				return
			}
		}
	}
}

// allSeeds yields guesses at the frame of one cell, from the smallest image first.
func allSeeds(picture raster.Pyramid) iter.Seq[raster.Frame] {
	const (
		lineWidth = 4  // In pixels: what a region lacks of its cell, for the lines around it.
		minSize   = 12 // In pixels: a smaller cell cannot be read.
	)
	return func(yield func(raster.Frame) bool) {
		for level, m := range slices.Backward(picture) {
			for _, threshold := range [...]int{5, 14} { // For faint lines, and for grainy paper.
				for _, region := range seeds(m, threshold) {
					region = region.Scaled(float64(int(1) << level))
					whole := 1 + float64(int(lineWidth)<<level)/region.Size()
					// The region is a cell or, where thin lines are faint or broken, a box.
					for _, k := range [...]float64{whole, whole / 3} {
						f := raster.Frame{Center: region.Center, Right: region.Right.Times(k), Down: region.Down.Times(k)}
						if f.Size() >= minSize && !yield(f) {
							return
						}
					}
				}
			}
		}
	}
}
