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

// Matches reports whether two grids have their cells in the same places.
func (g *Grid) Matches(other Grid) bool {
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
// a number pad does too. A grid may come more than once. It stops early if ctx ends.
func Find(ctx context.Context, picture raster.Pyramid) iter.Seq2[Grid, bool] {
	return find(ctx, picture, 0, func(cell raster.Frame) bool { return cell.Size() >= minSize })
}

// FindBeside is like [Find], for a second grid of about the size of g. It is
// quick, since it takes seeds only from the images in which such cells are small.
func FindBeside(ctx context.Context, picture raster.Pyramid, g *Grid) iter.Seq2[Grid, bool] {
	middle, size := g[40].Center, g[40].Size()
	if room := max(middle.X, middle.Y, float64(picture[0].W)-middle.X, float64(picture[0].H)-middle.Y); room < 11*size {
		return func(func(Grid, bool) bool) {}
	}
	return find(ctx, picture, max(int(math.Log2(size/16)), 0), func(cell raster.Frame) bool {
		return cell.Size() > 0.7*size && cell.Size() < 1.5*size && cell.Center.Sub(middle).Len() > 8*size
	})
}

// find grows a mesh from each wanted seed, down to the image at the finest level.
func find(ctx context.Context, picture raster.Pyramid, finest int, wanted func(cell raster.Frame) bool) iter.Seq2[Grid, bool] {
	return func(yield func(Grid, bool) bool) {
		var (
			grown   []*mesh
			byBoxes []Grid
		)
		for seed := range seeds(picture, finest) {
			if ctx.Err() != nil || len(grown) == maxMeshes {
				return
			}
			if !wanted(seed) || countCovering(grown, seed) >= maxTries {
				continue
			}
			m := grow(picture, seed)
			if g, ok := m.asBoxes(); ok && wanted(g[40]) {
				byBoxes = append(byBoxes, g)
			}
			if len(m.cells) < minCells {
				continue
			}
			grown = append(grown, m)
			for _, g := range m.grids() {
				if !yield(g, true) {
					return
				}
			}
		}
		for _, g := range byBoxes {
			if !yield(g, false) {
				return
			}
		}
	}
}

// countCovering counts the meshes that have f for a cell.
func countCovering(meshes []*mesh, f raster.Frame) (n int) {
	isSame := func(c cell) bool {
		size := c.frame.Size()
		return c.frame.Center.Sub(f.Center).Len() < size/3 && math.Abs(f.Size()-size) < size/3
	}
	for _, m := range meshes {
		if slices.ContainsFunc(m.cells, isSame) {
			n++
		}
	}
	return n
}
