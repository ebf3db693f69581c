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
)

// A look is how the digit in a cell is drawn.
type look struct {
	digit.Look
	cell  sudoku.Cell
	digit sudoku.Digit
	shade float64 // How unlike the paper of every blank cell its paper is, up to a plain difference.
}

func (b *board) looks(digits sudoku.Grid) (looks []look) {
	for c := range sudoku.NumCells {
		if digits[c] == 0 {
			continue
		}
		l := look{b.patches[c].Look(b.picture, b.frame(c)), c, digits[c], 10}
		for other, p := range b.patches {
			if digits[other] == 0 {
				hue := math.Hypot(float64(l.Paper[1]-p.Paper[1]), float64(l.Paper[2]-p.Paper[2]))
				l.shade = min(l.shade, math.Hypot(hue, float64(l.Paper[0]-p.Paper[0])))
			}
		}
		looks = append(looks, l)
	}
	return looks
}

// bySize sets apart what the network, which sees one cell, took for digits: a pencil mark is much lower
// than the others, and the text cursor taller. MarkHeight is that of the marks in other cells, or 0.
func bySize(looks []look, markHeight float64) (digits, others []look) {
	const tallestMark = 0.33 // In cells.
	slices.SortFunc(looks, func(a, b look) int { return cmp.Compare(b.Height, a.Height) })
	for i, l := range looks {
		isCursor := i == 0 && len(looks) > 1 && l.Height > 1.25*looks[1].Height && l.Width < l.Height/8
		usual := looks[(len(looks)-1)/2].Height
		if l.digit <= 2 { // In old-style type, these two are low, so the tallest of each is its measure.
			usual = min(usual, looks[slices.IndexFunc(looks, func(o look) bool { return o.digit == l.digit })].Height)
		}
		limit := min(tallestMark, 0.62*usual)
		if l.digit == 5 && markHeight > 0 { // The mark that has the middle ninth.
			limit = max(limit, min((markHeight+usual)/2, 0.9*usual))
		}
		if l.Height < limit || isCursor {
			others = append(others, l)
		} else {
			digits = append(digits, l)
		}
	}
	return digits, others
}

// A trait is one way in which entries can look unlike givens.
type trait struct {
	of    func(look) float64 // Lower for givens.
	noise float64            // How much it varies among digits that are drawn alike.
}

// traits lists the surest first. Givens are plainer in color, bolder, stronger
// or larger than entries, or stand on a shade of their own.
var traits = []trait{
	{func(l look) float64 { return math.Log(8 + l.colorfulness()) }, 0.12},
	{func(l look) float64 { return -math.Log(l.Stroke) }, 0.03},
	{func(l look) float64 { return float64(l.Ink[0]) * l.polarity() }, 8},
	{func(l look) float64 { return -math.Log(l.Height) }, 0.03},
	{func(l look) float64 { return -l.shade }, 1.5},
}

// colorfulness is how far the ink is from gray, apart from the paper's hue,
// which bleeds into thin strokes.
func (l look) colorfulness() float64 {
	hue := func(c raster.Color) raster.Vec { return raster.Vec{X: float64(c[1] - 128), Y: float64(c[2] - 128)} }
	least := math.Inf(1)
	for _, bleed := range [...]float64{0, 0.15, 0.3, 0.45} {
		least = min(least, hue(l.Ink).Sub(hue(l.Paper).Times(bleed)).Len())
	}
	return least
}

// polarity is 1 for dark on light, and -1 for light on dark.
func (l look) polarity() float64 { return math.Copysign(1, float64(l.Paper[0]-l.Ink[0])) }

// findGivens returns the digits that look like givens and make a puzzle with one
// solution, or all of them if their looks set no such puzzle apart.
func findGivens(ctx context.Context, digits sudoku.Grid, looks []look) sudoku.Grid {
	usual, inverted := byPolarity(looks)
	best, toBeat := digits, digits.Filled()
	for _, t := range traits {
		var givens sudoku.Grid
		for _, l := range t.lowGroup(usual) {
			givens[l.cell] = l.digit
		}
		if givens.Filled() < minGivens {
			continue
		}
		if verdict(ctx, givens) == sudoku.ManySolutions {
			for _, l := range inverted {
				givens[l.cell] = l.digit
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
func byPolarity(looks []look) (usual, inverted []look) {
	for _, l := range looks {
		if l.polarity() > 0 {
			usual = append(usual, l)
		} else {
			inverted = append(inverted, l)
		}
	}
	if len(inverted) > len(usual) {
		return inverted, usual
	}
	return usual, inverted
}

// lowGroup sorts the looks by the trait, and splits them in two where the variance within
// the groups is least. It returns the lower group, or nil if the two are not well apart.
func (t trait) lowGroup(looks []look) []look {
	slices.SortFunc(looks, func(a, b look) int { return cmp.Compare(t.of(a), t.of(b)) })
	values := make([]float64, len(looks))
	for i, l := range looks {
		values[i] = t.of(l)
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
	return looks[:split]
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
