package generate

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A cage is some connected cells in reading order, in which the solution repeats no digit.
type cage = []sudoku.Cell

// killer covers the board with small cages. An easy puzzle then has a few givens. Any other has
// none: its cages are joined while it keeps one solution, and parted again while it is too hard.
func killer(d *draft) {
	cages := d.smallCages()
	if d.level == logic.Easy {
		d.useCages(cages)
		return
	}
	d.rating = logic.Beyond
	var versions []sudoku.Rules // Each has one solution, and larger cages than the one before.
	try := func(next []cage) {
		d.useCages(next)
		if _, solutions, err := d.rules.Solve(d.ctx, sudoku.Grid{}); d.ok(err) && solutions == sudoku.OneSolution {
			cages, versions = next, append(versions, d.rules)
		}
	}
	if try(cages); versions == nil {
		return
	}
	tries, largest := len(cages), 5
	if d.level == logic.Medium {
		tries, largest = tries/4, 4
	}
	for firsts := range slices.Chunk(shuffled(d, cages)[:tries], 4) { // Most joins keep one solution, so a few share a check.
		next := cages
		for _, first := range firsts {
			if i := slices.IndexFunc(next, func(c cage) bool { return slices.Equal(c, first) }); i >= 0 {
				if fewer := d.joined(next, i, largest); fewer != nil {
					next = fewer
				}
			}
		}
		if len(next) < len(cages) {
			try(next)
		}
	}
	for _, d.rules = range slices.Backward(versions) {
		if d.rate() != logic.Beyond {
			return
		}
	}
}

func (d *draft) useCages(cages []cage) {
	clues := make([]sudoku.Clue, 0, len(cages))
	for _, c := range slices.SortedFunc(slices.Values(cages), slices.Compare) {
		clues = append(clues, sudoku.Clue{Kind: "killercage", Cells: c, Value: d.digitsOf(c).Sum()})
	}
	d.useClues(clues)
}

// smallCages pairs the cells off, and adds each that is left alone to a neighbour.
func (d *draft) smallCages() (cages []cage) {
	var caged [sudoku.NumCells]bool
	var alone []sudoku.Cell
	for _, c := range shuffled(d, d.rules.Cells()) {
		if caged[c] {
			continue
		}
		if other, found := d.partnerFor(c, &caged, cages); found {
			cages, caged[c], caged[other] = append(cages, cage{min(c, other), max(c, other)}), true, true
		} else {
			alone = append(alone, c)
		}
	}
	for _, c := range alone {
		if cages = d.joined(append(cages, cage{c}), len(cages), 5); cages == nil {
			return d.smallCages()
		}
	}
	return cages
}

// partnerFor returns a free neighbour of c. One in the same box is likelier, for the sake of the rule of 45.
// In an easy puzzle so is one that makes a low or a high sum, since those have few combinations and offer a way in.
func (d *draft) partnerFor(c sudoku.Cell, caged *[sudoku.NumCells]bool, pairs []cage) (best sudoku.Cell, found bool) {
	bestScore := 0
	for _, other := range d.around(c, sideSteps) {
		score := 1 + d.IntN(6)
		if sudoku.UsualBox(d.Size, other) == sudoku.UsualBox(d.Size, c) {
			score++
		}
		if lean := int(d.solution[c]+d.solution[other]) - d.Size - 1; d.level == logic.Easy {
			score += 2 * max(lean, -lean)
		}
		if !caged[other] && score > bestScore && !slices.ContainsFunc(pairs, func(pair cage) bool { return d.swap(pair, min(c, other), max(c, other)) }) {
			best, bestScore = other, score
		}
	}
	return best, bestScore > 0
}

// swap reports whether a pair of cells lies parallel to two others and holds
// their digits the other way round, which as two cages mostly allows a second solution.
func (d *draft) swap(pair cage, first, second sudoku.Cell) bool {
	return d.solution[pair[0]] == d.solution[second] && d.solution[pair[1]] == d.solution[first] &&
		(pair[0].Row() == first.Row() && pair[1].Row() == second.Row() || pair[0].Column() == first.Column() && pair[1].Column() == second.Column())
}

// joined returns the cages with cage i joined to the smallest neighbour that
// shares no digit with it, or nil if that would make it larger than largest.
func (d *draft) joined(cages []cage, i, largest int) []cage {
	var beside []sudoku.Cell
	for _, c := range cages[i] {
		beside = append(beside, d.around(c, sideSteps)...)
	}
	best, own := -1, d.digitsOf(cages[i])
	for j, other := range cages {
		if d.digitsOf(other)&own == 0 && (best < 0 || len(other) < len(cages[best])) && slices.ContainsFunc(other, func(c sudoku.Cell) bool { return slices.Contains(beside, c) }) {
			best = j
		}
	}
	if best < 0 || len(cages[i])+len(cages[best]) > min(largest, d.Size-1) {
		return nil
	}
	cages = slices.Clone(cages)
	cages[best] = slices.Sorted(slices.Values(slices.Concat(cages[i], cages[best])))
	return slices.Delete(cages, i, i+1)
}
