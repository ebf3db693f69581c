package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// smallWings finds the wings whose pivot has n candidates: 2 for XY and 3 for XYZ.
func smallWings(t Technique, rating Rating, n int) rung {
	return rung{rating, func(b *board, yield func(Step) bool) {
		pairs := b.sized(2, 2)
		for pivot := range b.sized(n, n).all() {
			wings := pairs.and(b.peersOf[pivot])
			for one := range wings.all() {
				wings = wings.minus(only(one))
				for two := range wings.all() {
					shared, own := b.marks[one]&b.marks[two], b.marks[one]^b.marks[two]
					z, ok := shared.Single()
					if !ok || b.marks[pivot]&^shared != own {
						continue
					}
					victims := b.among(b.watchers(setOf(pivot, one, two).and(b.places[z])), shared)
					if victims != nil && !yield(Step{
						Technique: t, Rating: rating, Cells: []sudoku.Cell{pivot, one, two},
						Digits: []sudoku.Digit{lowest(b.marks[one] & own), lowest(b.marks[two] & own), z}, Eliminate: victims,
					}) {
						return
					}
				}
			}
		}
	}}
}

var (
	wxyzWings  = largeWings(WXYZWing, 4, []Rating{55, 56, 55})
	vwxyzWings = largeWings(VWXYZWing, 5, []Rating{63, 64, 63, 62})
)

// largeWings finds a two-candidate cell joined to n-1 cells of a house that have n
// digits. The scale rates them by the most candidates in one cell, through ratings.
func largeWings(t Technique, n int, ratings []Rating) rung {
	return rung{slices.Min(ratings), func(b *board, yield func(Step) bool) {
		pairs := b.sized(2, 2)
		for _, h := range b.scanOrder {
			marks := b.byCell(h)
			if !marks.choose(n-1, n, func(positions, union uint16) bool {
				set, digits := b.cellsAt(h, positions), sudoku.Digits(union)
				for c := range pairs.minus(set).all() {
					if b.marks[c]&^digits != 0 {
						continue
					}
					if s, ok := b.largeWing(c, set, digits); ok {
						widest := 0
						for member := range set.all() {
							widest = max(widest, b.marks[member].Len())
						}
						s.Technique, s.Rating, s.Houses = t, ratings[widest-2], []sudoku.House{h}
						if !yield(s) {
							return false
						}
					}
				}
				return true
			}) {
				return
			}
		}
	}}
}

func (b *board) largeWing(pair sudoku.Cell, set cellSet, digits sudoku.Digits) (Step, bool) {
	var linked sudoku.Digits // Those that cannot be both in pair and in set.
	for d := range b.marks[pair].All() {
		if set.and(b.places[d]).within(b.peersOf[pair]) {
			linked |= 1 << d
		}
	}
	if linked == 0 {
		return Step{}, false
	}
	x := lowest(linked)
	z := lowest(b.marks[pair] &^ (1 << x))
	certain := sudoku.DigitsOf(z)
	if linked.Len() == 2 {
		certain = digits
	}
	var victims candidateSet
	for d := range certain.All() {
		victims[d] = b.watchers(set.with(pair).and(b.places[d])).and(b.places[d])
	}
	if victims == (candidateSet{}) {
		return Step{}, false
	}
	return Step{
		Form: linked.Len(), Cells: append([]sudoku.Cell{pair}, set.list()...),
		Digits: slices.AppendSeq([]sudoku.Digit{x, z}, (digits &^ b.marks[pair]).All()), Eliminate: victims.list(),
	}, true
}
