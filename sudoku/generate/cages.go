package generate

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// cageSizes are drawn from at random. Small cages have few combinations, and so are easier.
var cageSizes = map[logic.Level][]int{
	logic.Easy: {2, 2, 2, 2, 3}, logic.Medium: {2, 2, 2, 3, 3}, logic.Hard: {2, 3, 3, 3, 4, 4, 5},
}

// cages covers the board with connected cages of two to five cells, in which no digit repeats.
func cages(d *draft) (clues []sudoku.Clue) {
	var all [][]sudoku.Cell
	var caged [sudoku.NumCells]bool
	for _, first := range shuffled(d, d.rules.Cells()) {
		if caged[first] {
			continue
		}
		cage := d.growCage(first, &caged)
		if len(cage) > 1 {
			all = append(all, cage)
			continue
		}
		// A cell that is left alone joins the smallest neighbour that can take it.
		host, neighbours := -1, d.around(first, sideSteps)
		for i, other := range all {
			touches := slices.ContainsFunc(other, func(c sudoku.Cell) bool { return slices.Contains(neighbours, c) })
			if touches && len(other) < min(5, d.Size-1) && !d.digitsOf(other).Has(d.solution[first]) && (host < 0 || len(other) < len(all[host])) {
				host = i
			}
		}
		if host < 0 {
			return cages(d)
		}
		all[host] = append(all[host], first)
	}
	for _, cage := range all {
		clues = append(clues, sudoku.Clue{Kind: "killercage", Cells: slices.Sorted(slices.Values(cage)), Value: d.digitsOf(cage).Sum()})
	}
	slices.SortFunc(clues, func(a, b sudoku.Clue) int { return int(a.Cells[0]) - int(b.Cells[0]) })
	return clues
}

// growCage adds free neighbours to a cell, those of the same box first, as setters do for the rule of 45.
// An easy cage takes the neighbour that leaves its sum nearest to the least or the most, so that it offers a way in.
func (d *draft) growCage(first sudoku.Cell, caged *[sudoku.NumCells]bool) []sudoku.Cell {
	cage := []sudoku.Cell{first}
	caged[first] = true
	for size := min(pick(d, cageSizes[d.level]), d.Size-1); len(cage) < size; {
		best, bestScore := first, 0
		for _, from := range cage {
			for _, c := range d.around(from, sideSteps) {
				score := 1 + d.IntN(6)
				if sudoku.UsualBox(d.Size, c) == sudoku.UsualBox(d.Size, first) {
					score += 2
				}
				if lean := 2*(d.digitsOf(cage).Sum()+int(d.solution[c])) - (len(cage)+1)*(d.Size+1); d.level <= logic.Medium {
					score += max(lean, -lean)
				}
				if !caged[c] && !d.digitsOf(cage).Has(d.solution[c]) && score > bestScore {
					best, bestScore = c, score
				}
			}
		}
		if best == first {
			break
		}
		cage, caged[best] = append(cage, best), true
	}
	return cage
}
