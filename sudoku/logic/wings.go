package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// smallWings finds the wings whose pivot has n candidates: 2 for XY and 3 for XYZ.
func smallWings(b *board, n int, yield func(Step)) {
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
				if victims := b.victims(setOf(pivot, one, two), z); !victims.empty() {
					x, y := (b.marks[one] & own).Lowest(), (b.marks[two] & own).Lowest()
					yield(Step{Cells: []sudoku.Cell{pivot, one, two}, Digits: []sudoku.Digit{x, y, z}, Eliminate: b.among(victims, shared)})
				}
			}
		}
	}
}

var largeWingRatings = [...][]Rating{4: {2: 55, 56, 55}, 5: {2: 63, 64, 63, 62}}

// largeWings finds a two-candidate cell joined to n-1 cells of a house that have n
// digits. The scale rates them by the most candidates in one cell.
func largeWings(b *board, n int, yield func(Step)) {
	pairs := b.sized(2, 2)
	for _, h := range b.scanOrder {
		marks := b.byCell(h)
		marks.choose(n-1, n, func(positions, union uint16) {
			set, digits, widest := b.cellsAt(h, positions), sudoku.Digits(union), 0
			for c := range set.all() {
				widest = max(widest, b.marks[c].Len())
			}
			for pair := range pairs.minus(set).all() {
				if b.marks[pair]&^digits == 0 {
					b.largeWing(h, pair, set, largeWingRatings[n][widest], yield)
				}
			}
		})
	}
}

func (b *board) largeWing(h sudoku.House, pair sudoku.Cell, set cellSet, rating Rating, yield func(Step)) {
	var linked sudoku.Digits // Those that cannot be both in pair and in set.
	for d := range b.marks[pair].All() {
		if set.and(b.places[d]).within(b.peersOf[pair]) {
			linked |= 1 << d
		}
	}
	if linked == 0 {
		return
	}
	x, digits := linked.Lowest(), b.digitsIn(set)
	z := (b.marks[pair] &^ (1 << x)).Lowest()
	var victims candidateSet
	for d := range digits.All() {
		if d == z || linked.Len() == 2 {
			victims[d] = b.victims(set.with(pair), d)
		}
	}
	if victims != (candidateSet{}) {
		yield(Step{
			Rating: rating, Form: linked.Len(), Houses: []sudoku.House{h}, Cells: append([]sudoku.Cell{pair}, set.list()...),
			Digits: slices.AppendSeq([]sudoku.Digit{x, z}, (digits &^ b.marks[pair]).All()), Eliminate: victims.list(),
		})
	}
}
