package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// colourings finds simple colouring.
func colourings(b *board, yield func(Step)) {
	for d := range sudoku.AllDigits.All() {
		for rest := b.places[d]; !rest.empty(); {
			colours, chain := b.colour(rest.first(), d)
			if rest = rest.minus(colours[0]).minus(colours[1]); len(chain) < 4 {
				continue
			}
			offer := func(form int, victims cellSet, houses ...sudoku.House) {
				yield(Step{
					Form: form, Houses: houses, Digits: []sudoku.Digit{d}, Chain: chain, Eliminate: b.among(victims, 1<<d),
					Cells: colours[0].or(colours[1]).list(), Groups: [][]sudoku.Cell{colours[0].list(), colours[1].list()},
				})
			}
			if victims := b.seenFromBoth(colours); victims.meets(b.places[d]) {
				offer(1, victims)
			}
			for range colours {
				if i := slices.IndexFunc(b.scanOrder, func(h sudoku.House) bool { return colours[1].and(b.cellsOf[h]).size() > 1 }); i >= 0 {
					offer(2, colours[1], b.scanOrder[i])
				}
				// Start again from a cell of the other colour, to try each as the one that holds.
				colours, chain = b.colour(colours[1].first(), d)
			}
		}
	}
}

// colour follows the strong links of d from start, which gets the first colour. Linked cells
// differ in colour. The chain has a fact for each cell, which holds for those of the second.
func (b *board) colour(start sudoku.Cell, d sudoku.Digit) (colours [2]cellSet, chain []Fact) {
	colours[0], chain = only(start), []Fact{lacking(start, d).fact(cause{})}
	for i := 0; i < len(chain); i++ {
		for _, h := range b.housesOf[chain[i].Cells[0]] {
			places := b.in(h, d)
			fresh := places.minus(colours[0]).minus(colours[1])
			if places.size() != 2 || fresh.empty() {
				continue
			}
			next, reason := holding(fresh.first(), d), LastPlace
			if chain[i].Holds {
				next, reason = next.not(), HouseTaken
			}
			colours[next&1] = colours[next&1].or(fresh)
			chain = append(chain, next.fact(cause{reason: reason, house: h}, i))
		}
	}
	return colours, chain
}

// seenFromBoth returns the cells outside two groups that see a cell of each.
func (l *layout) seenFromBoth(groups [2]cellSet) cellSet {
	return l.seenFrom(groups[0]).and(l.seenFrom(groups[1])).minus(groups[0]).minus(groups[1])
}
