package scan

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/lattice"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

const (
	clearOdds  = 0.95 // A cell with these odds for a digit, or for a blank, is read clearly.
	minDigits  = 4    // A grid with fewer is taken for a table or a game board.
	fewUnclear = 3    // With no more unclear cells than this, no better reading is looked for.
	maxUnclear = 50   // With more unclear cells for each 100 digits, the picture is refused.
)

// A board is a grid in a picture, with the network's odds for each cell.
type board struct {
	grid lattice.Grid
	odds [sudoku.NumCells]digit.Odds
}

// readUpright reads grid whichever way up leaves the fewest cells unclear. That
// also serves photos whose stored rotation is missing or wrong.
func readUpright(picture raster.Pyramid, grid lattice.Grid) *board {
	best := readBoard(picture, grid)
	for turns := 1; turns < 4 && best.others() > 1; turns++ {
		grid = grid.Turned()
		if b := readBoard(picture, grid); b.others() < best.others() {
			best = b
		}
	}
	return best
}

func readBoard(picture raster.Pyramid, grid lattice.Grid) *board {
	var patches [sudoku.NumCells]*digit.Patch
	for c, f := range grid {
		patches[c] = digit.Cut(picture, f)
	}
	b, faint, network := &board{grid: grid}, faintInk(&patches), digit.Trained()
	for c, p := range patches {
		if p.Contrast < faint/3 {
			b.odds[c][0] = 1
			continue
		}
		b.odds[c] = network.Classify(p.Input(faint))
		if odds := &b.odds[c]; odds[odds.Best()] < 0.99 { // Four more looks, each a little aside, steady the odds.
			for _, aside := range [...][2]float64{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				again := network.Classify(digit.Cut(picture, grid[c].Moved(0.04*aside[0], 0.04*aside[1])).Input(faint))
				for class := range odds {
					odds[class] += again[class]
				}
			}
			for class := range odds {
				odds[class] /= 5
			}
		}
	}
	return b
}

// faintInk returns the contrast below which ink is faint, beside this grid's digits.
func faintInk(patches *[sudoku.NumCells]*digit.Patch) float32 {
	var contrasts [sudoku.NumCells]float32
	for c, p := range patches {
		contrasts[c] = p.Contrast
	}
	slices.Sort(contrasts[:])
	typical := contrasts[len(contrasts)-12] // Any puzzle has more digits than 12.
	return max(0.35*typical, 8)
}

// digits counts the cells that are not blank.
func (b *board) digits() int { return b.count(func(o digit.Odds) bool { return o.Best() != 0 }) }

// others counts the cells that hold something, but no upright digit.
func (b *board) others() int {
	return b.count(func(o digit.Odds) bool { return o.Best() == digit.Other })
}

// unclear counts the cells that are not read clearly.
func (b *board) unclear() int { return b.count(isUnclear) }

func isUnclear(o digit.Odds) bool { return slices.Max(o[:digit.Other]) < clearOdds }

func (b *board) count(is func(digit.Odds) bool) (n int) {
	for _, o := range b.odds {
		if is(o) {
			n++
		}
	}
	return n
}
