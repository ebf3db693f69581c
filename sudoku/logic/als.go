package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// An almostLockedSet is some cells of a house that have one digit more than there
// are cells. Once it loses any digit, it must use all the others.
type almostLockedSet struct {
	house   sudoku.House
	cells   cellSet
	digits  sudoku.Digits
	victims candidateSet // For each of digits, the places that see all of its places in the set.
}

// almostLockedSets finds ALS-XZ.
func almostLockedSets(b *board, yield func(Step)) {
	sets := b.allAlmostLocked()
	for i := range sets {
		if b.cancelled() {
			return
		}
		for j := range i {
			if one, two := &sets[j], &sets[i]; (one.digits&two.digits).Len() >= 2 && alsRating(one, two) <= b.ceiling {
				b.linkSets(one, two, yield)
			}
		}
	}
}

// alsRating rates two sets by their sizes, of which the first is not the greater.
func alsRating(one, two *almostLockedSet) Rating {
	small, large := one.cells.size(), two.cells.size()
	if small == 1 && large <= 4 {
		return 65 // Above the wings, by whose names players know these.
	}
	// From seven cells on, a short chain is easier to follow.
	return [...]Rating{4: 58, 5: 60, 6: 66, 7: 72, 8: 74}[min(small+large, 8)]
}

// allAlmostLocked returns every almost locked set, the smallest first.
func (b *board) allAlmostLocked() (sets []almostLockedSet) {
	seen := make(map[cellSet]bool)
	for size := 1; size < 9; size++ {
		for _, h := range b.scanOrder {
			marks := b.byCell(h)
			marks.choose(size, size+1, func(positions, union uint16) {
				set := almostLockedSet{house: h, cells: b.cellsAt(h, positions), digits: sudoku.Digits(union)}
				if seen[set.cells] {
					return
				}
				seen[set.cells] = true
				for d := range set.digits.All() {
					set.victims[d] = b.victims(set.cells, d)
				}
				sets = append(sets, set)
			})
		}
	}
	return sets
}

// linkSets yields the step, if there is one, that follows from the digits that link two sets.
func (b *board) linkSets(one, two *almostLockedSet, yield func(Step)) {
	var links sudoku.Digits
	for d := range (one.digits & two.digits).All() {
		if two.cells.and(b.places[d]).within(one.victims[d]) {
			links |= 1 << d
		}
	}
	if links == 0 || links.Len() > 2 {
		return
	}
	var victims candidateSet
	var cleared sudoku.Digits
	for d := range (one.digits | two.digits).All() {
		switch {
		case links.Len() == 2 && !links.Has(d):
			victims[d] = one.victims[d].or(two.victims[d])
		case links.Len() == 2 || !links.Has(d):
			victims[d] = one.victims[d].and(two.victims[d])
		}
		if !victims[d].empty() {
			cleared |= 1 << d
		}
	}
	if cleared != 0 {
		yield(Step{
			Rating: alsRating(one, two), Form: links.Len(), Houses: []sudoku.House{one.house, two.house},
			Cells: one.cells.or(two.cells).list(), Groups: [][]sudoku.Cell{one.cells.list(), two.cells.list()},
			Digits: slices.AppendSeq(slices.Collect(links.All()), (cleared &^ links).All()), Eliminate: victims.list(),
		})
	}
}
