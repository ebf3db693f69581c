package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// alignedExclusion finds n base cells that have at least two witnesses in common.
func alignedExclusion(b *board, n int, yield func(Step)) {
	small := b.sized(2, n)
	var pick func(base []sudoku.Cell, rest, witnesses cellSet)
	pick = func(base []sudoku.Cell, rest, witnesses cellSet) {
		if len(base) == n {
			// The scale tries three cells only if a small one sees another of them.
			if cells := setOf(base...); n == 2 || b.seenFrom(small.and(cells)).meets(cells) {
				b.exclude(base, witnesses, yield)
			}
			return
		}
		if b.ceiling == 0 || b.cancelled() {
			return
		}
		for c := range rest.all() {
			rest = rest.minus(only(c))
			if common := witnesses.and(b.peersOf[c]); common.size() >= 2 {
				pick(append(base, c), rest, common)
			}
		}
	}
	pick(make([]sudoku.Cell, 0, n), b.sized(2, 9), small)
}

// exclude yields the step, if there is one, that rules out candidates of base by as few of witnesses as will do.
func (b *board) exclude(base []sudoku.Cell, witnesses cellSet, yield func(Step)) {
	digits := b.digitsIn(setOf(base...))
	for w := range witnesses.all() {
		if b.marks[w]&^digits != 0 {
			witnesses = witnesses.minus(only(w))
		}
	}
	if witnesses.empty() {
		return
	}
	victims := b.excluded(base, witnesses)
	if victims == (candidateSet{}) {
		return
	}
	for w := range witnesses.all() {
		if fewer := witnesses.minus(only(w)); b.excluded(base, fewer) == victims {
			witnesses = fewer
		}
	}
	yield(Step{Cells: slices.Concat(base, witnesses.list()), Eliminate: victims.list()})
}

// excluded returns the candidates of base that are in no way to fill it that leaves each witness a digit.
func (b *board) excluded(base []sudoku.Cell, witnesses cellSet) (victims candidateSet) {
	for _, c := range base {
		victims.add(only(c), b.marks[c])
	}
	var filling candidateSet
	// fill tries each digit in the first of rest, where the cells before it have used taken.
	var fill func(rest []sudoku.Cell, taken sudoku.Digits) bool
	fill = func(rest []sudoku.Cell, taken sudoku.Digits) (filled bool) {
		for w := range witnesses.all() {
			if b.marks[w]&^taken == 0 {
				return false
			}
		}
		if len(rest) == 0 {
			return true
		}
		for d := range b.marks[rest[0]].All() {
			before := filling[d]
			if filling[d] = before.with(rest[0]); !before.meets(b.peersOf[rest[0]]) && fill(rest[1:], taken|1<<d) {
				filled, victims[d] = true, victims[d].minus(only(rest[0]))
			}
			filling[d] = before
		}
		return filled
	}
	fill(base, 0)
	return victims
}
