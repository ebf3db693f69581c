// Package lattice finds grids of nine by nine cells in a picture.
//
// It starts from a seed, which is a region with the shape of a cell, and grows
// a mesh of cells from it for as long as it finds their sides. The nine by nine
// window of the mesh with the most sides is the grid. One clean cell is enough,
// and neither the grid's border nor its colors matter. A screenshot without
// straight lines may still show its grid by where the digits stand.
package lattice

import (
	"context"
	"iter"
	"math"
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

// matches reports whether two grids have their cells in the same places.
func (g *Grid) matches(other Grid) bool {
	for i, f := range g {
		if f.Center.Sub(other[i].Center).Len() > 0.15*f.Size() {
			return false
		}
	}
	return true
}

const (
	minSize   = 12 // In pixels. A smaller cell cannot be read.
	minCells  = 40 // A smaller mesh holds no grid.
	maxTries  = 3  // A seed is skipped once this many meshes have covered it.
	maxMeshes = 30 // The search ends after this many, which bounds its time.
)

// Find yields what may be grids, large ones first, and whether each was found
// by its cells' lines. Last come those that show only three by three boxes, as
// a number pad does too. It stops early if ctx ends.
func Find(ctx context.Context, picture raster.Pyramid) iter.Seq2[Grid, bool] {
	return findFrom(ctx, picture, allSeeds(picture, 0))
}

// FindBeside is like [Find], for a second grid of about the size of g. It is
// quick, since it takes seeds only from the images in which such cells are small.
func FindBeside(ctx context.Context, picture raster.Pyramid, g *Grid) iter.Seq2[Grid, bool] {
	middle, size := g[40].Center, g[40].Size()
	return findFrom(ctx, picture, func(yield func(raster.Frame) bool) {
		if room := max(middle.X, middle.Y, float64(picture[0].W)-middle.X, float64(picture[0].H)-middle.Y); room < 11*size {
			return
		}
		for seed := range allSeeds(picture, int(math.Log2(size/16))) {
			isAlike := seed.Size() > 0.7*size && seed.Size() < 1.5*size
			if isAlike && seed.Center.Sub(middle).Len() > 8*size && !yield(seed) {
				return
			}
		}
	})
}

func findFrom(ctx context.Context, picture raster.Pyramid, seeds iter.Seq[raster.Frame]) iter.Seq2[Grid, bool] {
	return func(yield func(Grid, bool) bool) {
		var (
			grown   []*mesh
			yielded []Grid
			byBoxes []Grid
		)
		offer := func(grids []Grid, lined bool) (more bool) {
			for _, g := range grids {
				if slices.ContainsFunc(yielded, g.matches) {
					continue
				}
				yielded = append(yielded, g)
				if !yield(g, lined) {
					return false
				}
			}
			return true
		}
		for seed := range seeds {
			if ctx.Err() != nil || len(grown) == maxMeshes {
				return
			}
			if countCovering(grown, seed) >= maxTries {
				continue
			}
			m := grow(picture, seed)
			if g, ok := m.asBoxes(); ok {
				byBoxes = append(byBoxes, g)
			}
			if len(m.cells) < minCells {
				continue
			}
			m = grow(picture, m.middle())
			grown = append(grown, m)
			if !offer(m.grids(), true) {
				return
			}
		}
		offer(byBoxes, false)
	}
}

func countCovering(meshes []*mesh, f raster.Frame) (n int) {
	for _, m := range meshes {
		if m.covers(f) {
			n++
		}
	}
	return n
}

// allSeeds yields guesses at the frame of one cell, from the smallest image
// to the one at the last level.
func allSeeds(picture raster.Pyramid, last int) iter.Seq[raster.Frame] {
	const lineWidth = 4 // In pixels: what a region lacks of its cell, for the lines around it.
	return func(yield func(raster.Frame) bool) {
		for level, m := range slices.Backward(picture) {
			if level < last {
				return
			}
			for _, threshold := range [...]int{5, 14} { // For faint lines, and for grainy paper.
				for _, region := range seeds(m, threshold) {
					region = region.Scaled(float64(int(1) << level))
					whole := 1 + float64(int(lineWidth)<<level)/region.Size()
					// The region is a cell or, where thin lines are faint or broken, a box.
					for _, k := range [...]float64{whole, whole / 3} {
						f := region.Resized(k)
						if f.Size() >= minSize && !yield(f) {
							return
						}
					}
				}
			}
		}
	}
}
