package scan

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/lattice"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/pencil"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

const (
	clearOdds = 0.95 // A cell with these odds for a digit, or for a blank, is read clearly.
	// strongCells is how many of the cells with the strongest ink stand for the
	// grid's digits. Any puzzle has more digits than that.
	strongCells = 12
	// The network takes a low digit for a pencil mark, so digits under leastHeight are enlarged. Both are in cells.
	leastHeight, enlargedHeight = 0.4, 0.48
)

// A board is a grid in a picture, and what the network makes of its cells.
type board struct {
	picture raster.Pyramid
	grid    lattice.Grid
	zoom    float64 // The part of a cell's width that is read as the cell. It is under 1 where digits are small.
	patches [sudoku.NumCells]*digit.Patch
	strong  []*digit.Patch
	faint   float32 // Ink with less contrast is faint, beside this grid's digits.
	odds    [sudoku.NumCells]digit.Odds
	tally

	markHeight float64 // Of the usual pencil mark, in cells. It is measured only where digits are small.
}

// readBoard reads grid whichever way up its digits stand. That also serves
// photos whose stored rotation is missing or wrong.
func readBoard(picture raster.Pyramid, grid lattice.Grid) *board {
	best := cutBoard(picture, grid, 1)
	if height := best.digitHeight(); height < leastHeight && best.isScreenshot() {
		best = cutBoard(picture, grid, max(height/enlargedHeight, 0.3))
	}
	least := best.askew()
	for turns := 1; turns < 4 && least > 0.05; turns++ {
		grid = grid.Turned()
		b := cutBoard(picture, grid, best.zoom)
		if askew := b.askew(); askew < least {
			best, least = b, askew
		}
	}
	best.readCells()
	best.tally = count(&best.odds)
	return best
}

// readCells sets the odds of each cell.
func (b *board) readCells() {
	var marked [sudoku.NumCells]bool
	if b.zoom < 1 {
		marked, b.markHeight = pencil.Occupied(b.picture, &b.grid, b.ink())
	}
	smear := 0.0 // What is lower than this, and unclear, is a run of tiny marks. In a photo, it may be a faded digit.
	if b.isScreenshot() {
		smear = 0.4 * b.digitHeight()
	}
	for c, p := range b.patches {
		odds := digit.Odds{0: 1}
		if !marked[c] && p.Contrast >= b.faint/3 {
			odds = p.Classify(b.faint)
		}
		if isUnclear(odds) && p.Height() < smear {
			odds = digit.Odds{0: 1}
		}
		if slices.Max(odds[:]) < 0.99 {
			odds = b.lookAgain(sudoku.Cell(c), odds)
		}
		b.odds[c] = odds
	}
}

func cutBoard(picture raster.Pyramid, grid lattice.Grid, zoom float64) *board {
	b := &board{picture: picture, grid: grid, zoom: zoom}
	for c := range sudoku.NumCells {
		b.patches[c] = digit.Cut(picture, b.frame(c))
	}
	b.strong = slices.SortedFunc(slices.Values(b.patches[:]), func(p, q *digit.Patch) int {
		return cmp.Compare(q.Contrast, p.Contrast)
	})[:strongCells]
	b.faint = max(0.35*b.strong[strongCells-1].Contrast, 8)
	return b
}

func (b *board) frame(c sudoku.Cell) raster.Frame { return b.grid[c].Resized(b.zoom) }

// digitHeight returns the height of the usual large digit, as a part of its frame.
func (b *board) digitHeight() float64 {
	var heights []float64
	for _, p := range b.patches {
		if p.Contrast >= b.faint {
			heights = append(heights, p.Height())
		}
	}
	if len(heights) < strongCells {
		return leastHeight
	}
	slices.Sort(heights)
	return heights[len(heights)-strongCells] // Marks may outnumber the digits, but are lower.
}

// ink returns how much brighter than its paper the usual digit is, which is negative for dark on light.
func (b *board) ink() int {
	var inks []int
	for _, p := range b.strong {
		inks = append(inks, int(p.Brightness()))
	}
	slices.Sort(inks)
	return inks[len(inks)/2]
}

// isScreenshot reports whether many cells have the very same paper, as they have not in a photo.
func (b *board) isScreenshot() bool {
	cells := map[raster.Color]int{}
	for _, p := range b.patches {
		cells[p.Paper]++
	}
	return slices.Max(slices.Collect(maps.Values(cells))) >= 20
}

// askew returns the share of the strong cells that hold no upright digit.
func (b *board) askew() (share float32) {
	for _, p := range b.strong {
		share += p.Classify(b.faint)[digit.Other] / strongCells
	}
	return share
}

// lookAgain averages a cell's odds with those of four more patches, each cut a little aside.
func (b *board) lookAgain(c sudoku.Cell, odds digit.Odds) digit.Odds {
	const step = 0.04
	for i, aside := range [...]raster.Vec{{X: step}, {X: -step}, {Y: step}, {Y: -step}} {
		again := digit.Cut(b.picture, b.frame(c).Moved(aside.X, aside.Y)).Classify(b.faint)
		for class := range odds {
			odds[class] += (again[class] - odds[class]) / float32(i+2)
		}
	}
	return odds
}

// A tally counts a board's cells, to judge whether it is a sudoku that was read well.
type tally struct {
	filled   int // Not blank.
	unclear  int // Not read clearly.
	clashing int // Filled with a digit that a peer has too.
}

func count(odds *[sudoku.NumCells]digit.Odds) (t tally) {
	for c := range sudoku.NumCells {
		class, peers := odds[c].Best(), c.Peers()
		if isUnclear(odds[c]) {
			t.unclear++
		}
		if class == 0 {
			continue
		}
		t.filled++
		if class != digit.Other && slices.ContainsFunc(peers[:], func(p sudoku.Cell) bool { return odds[p].Best() == class }) {
			t.clashing++
		}
	}
	return t
}

func isUnclear(o digit.Odds) bool { return slices.Max(o[:digit.Other]) < clearOdds }

// isSudoku rules out game boards, which have next to no digits, and tables,
// in which more digits clash than any player's mistakes explain.
func (t tally) isSudoku() bool { return t.filled >= 4 && t.clashing <= max(t.filled*2/3, 12) }

func (t tally) isLegible() bool { return t.unclear <= t.filled/2 }

func (t tally) isFinished() bool { return t.filled == int(sudoku.NumCells) }

// isConvincing reports that no better grid need be looked for.
func (t tally) isConvincing() bool {
	return t.filled >= minGivens && t.clashing <= 3 && t.unclear <= t.filled/4
}

// faults is high for a grid that was put in the wrong place.
func (t tally) faults() int { return t.unclear + t.clashing }
