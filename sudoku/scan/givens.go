package scan

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/digit"
	"github.com/sudokubot/sudokubot/sudoku/scan/internal/raster"
)

const (
	minGivens = 17 // No puzzle with fewer has one solution.
	// minSeparation is how far apart the means of givens and entries must be,
	// in standard deviations. Halving one even spread gives 3.5.
	minSeparation = 3.6
	tallestMark   = 0.33 // In cells.
)

// looks holds the look of each digit, and the paper of each blank cell.
type looks struct {
	digits [sudoku.NumCells]digit.Look
	blanks []raster.Color
}

func (b *board) looks(digits sudoku.Grid) *looks {
	var all looks
	for c, p := range b.patches {
		if digits[c] == 0 {
			all.blanks = append(all.blanks, p.Paper)
		} else {
			all.digits[c] = p.Look(b.picture, b.frame(sudoku.Cell(c)))
		}
	}
	return &all
}

// loneMarks returns the cells whose digit is so much lower than the others that it
// is a pencil mark. The network, which sees one cell, cannot always tell.
// MarkHeight is that of the marks in other cells, or 0.
func (all *looks) loneMarks(digits sudoku.Grid, markHeight float64) (marks []sudoku.Cell) {
	var (
		heights []float64
		tallest [10]float64 // Of each digit.
	)
	for c, d := range digits {
		if d != 0 {
			heights, tallest[d] = append(heights, all.digits[c].Height), max(tallest[d], all.digits[c].Height)
		}
	}
	slices.Sort(heights)
	for c, d := range digits {
		if d == 0 {
			continue
		}
		usual := heights[len(heights)/2]
		if d <= 2 { // In old-style type, these two are low.
			usual = min(usual, tallest[d])
		}
		limit := min(tallestMark, 0.62*usual)
		if d == 5 && markHeight > 0 { // The mark that has the middle ninth.
			limit = max(limit, min((markHeight+usual)/2, 0.9*usual))
		}
		if all.digits[c].Height < limit {
			marks = append(marks, sudoku.Cell(c))
		}
	}
	return marks
}

// A trait is one way in which entries can look unlike givens.
type trait struct {
	of    func(digit.Look) float64 // Lower for givens.
	noise float64                  // How much it varies among digits that are drawn alike.
}

// traits lists the surest first. Givens are plainer in color, bolder, stronger
// or larger than entries, or stand on a shade of their own.
func (all *looks) traits() []trait {
	return []trait{
		{func(l digit.Look) float64 { return math.Log(8 + colorfulness(l)) }, 0.12},
		{func(l digit.Look) float64 { return -math.Log(l.Stroke) }, 0.03},
		{func(l digit.Look) float64 { return float64(l.Ink[0]) * polarity(l) }, 8},
		{func(l digit.Look) float64 { return -math.Log(l.Height) }, 0.03},
		{func(l digit.Look) float64 { return -all.shade(l) }, 1.5},
	}
}

// colorfulness is how far the ink is from gray, apart from the paper's hue,
// which bleeds into thin strokes.
func colorfulness(l digit.Look) float64 {
	hue := func(c raster.Color) raster.Vec { return raster.Vec{X: float64(c[1] - 128), Y: float64(c[2] - 128)} }
	least := math.Inf(1)
	for _, bleed := range [...]float64{0, 0.15, 0.3, 0.45} {
		least = min(least, hue(l.Ink).Sub(hue(l.Paper).Times(bleed)).Len())
	}
	return least
}

// polarity is 1 for dark on light, and -1 for light on dark.
func polarity(l digit.Look) float64 { return math.Copysign(1, float64(l.Paper[0]-l.Ink[0])) }

// shade is how unlike the paper of every blank cell a digit's paper is, up to a plain difference.
func (all *looks) shade(l digit.Look) float64 {
	least := 10.0
	for _, blank := range all.blanks {
		hue := math.Hypot(float64(l.Paper[1]-blank[1]), float64(l.Paper[2]-blank[2]))
		least = min(least, math.Hypot(hue, float64(l.Paper[0]-blank[0])))
	}
	return least
}

// findGivens returns the digits that look like givens and make a puzzle with one
// solution, or all of them if their looks set no such puzzle apart.
func findGivens(ctx context.Context, digits sudoku.Grid, all *looks) sudoku.Grid {
	usual, inverted := all.byPolarity(digits)
	best, toBeat := digits, digits.Filled()
	for _, t := range all.traits() {
		var givens sudoku.Grid
		for _, c := range t.lowGroup(usual, all) {
			givens[c] = digits[c]
		}
		if givens.Filled() < minGivens {
			continue
		}
		if verdict(ctx, givens) == sudoku.ManySolutions {
			for _, c := range inverted {
				givens[c] = digits[c]
			}
		}
		if givens.Filled() < toBeat && verdict(ctx, givens) == sudoku.OneSolution {
			best, toBeat = givens, givens.Filled()-4 // A less sure trait must find clearly more entries.
		}
	}
	return best
}

// byPolarity sets apart the few digits that are light on dark among dark on
// light, or the reverse. They are selected, and their look says nothing else.
func (all *looks) byPolarity(digits sudoku.Grid) (usual, inverted []sudoku.Cell) {
	for c := range sudoku.NumCells {
		switch {
		case digits[c] == 0:
		case polarity(all.digits[c]) > 0:
			usual = append(usual, c)
		default:
			inverted = append(inverted, c)
		}
	}
	if len(inverted) > len(usual) {
		return inverted, usual
	}
	return usual, inverted
}

// lowGroup splits the cells in two by the trait, where the variance within the
// groups is least. It returns the lower group, or nil if the two are not well apart.
func (t trait) lowGroup(cells []sudoku.Cell, all *looks) []sudoku.Cell {
	cells = slices.SortedFunc(slices.Values(cells), func(a, b sudoku.Cell) int {
		return cmp.Compare(t.of(all.digits[a]), t.of(all.digits[b]))
	})
	values := make([]float64, len(cells))
	for i, c := range cells {
		values[i] = t.of(all.digits[c])
	}
	split, least, apart := 0, math.Inf(1), 0.0
	for i := minGivens; i < len(values); i++ {
		lowMean, lowSquares := spread(values[:i])
		highMean, highSquares := spread(values[i:])
		if variance := (lowSquares + highSquares) / float64(len(values)); variance < least {
			split, least, apart = i, variance, highMean-lowMean
		}
	}
	chance := t.noise * (1 + 1/float64(len(values)-split)) // One or two digits stand out more easily.
	if apart < minSeparation*math.Sqrt(least+chance*chance) {
		return nil
	}
	return cells[:split]
}

// spread returns the mean of values, and the sum of their squared distances from it.
func spread(values []float64) (mean, squares float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	for _, v := range values {
		squares += (v - mean) * (v - mean)
	}
	return mean, squares
}
