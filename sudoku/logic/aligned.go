package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// alignedExclusion finds n base cells that have at least two witnesses in common.
func alignedExclusion(t Technique, rating Rating, n int) rung {
	return rung{rating, func(b *board, yield func(Step) bool) {
		small := b.sized(2, n)
		var pick func(base []sudoku.Cell, rest, witnesses cellSet) bool
		pick = func(base []sudoku.Cell, rest, witnesses cellSet) bool {
			if len(base) == n {
				// The scale tries three cells only if a small one sees another of them.
				cells := setOf(base...)
				if n == 3 && !slices.ContainsFunc(base, func(c sudoku.Cell) bool { return small.has(c) && b.peersOf[c].meets(cells) }) {
					return true
				}
				s, ok := b.exclude(base, witnesses)
				s.Technique, s.Rating = t, rating
				return !ok || yield(s)
			}
			for c := range rest.all() {
				rest = rest.minus(only(c))
				if common := witnesses.and(b.peersOf[c]); common.size() >= 2 && !pick(append(base, c), rest, common) {
					return false
				}
			}
			return !b.cancelled()
		}
		pick(make([]sudoku.Cell, 0, n), b.sized(2, 9), small)
	}}
}

// An exclusion tries the ways to fill its base cells.
type exclusion struct {
	*board
	base      []sudoku.Cell
	witnesses cellSet
	filling   [3]sudoku.Digit
	possible  [3]sudoku.Digits // For each base cell, its digits in the ways that stand.
}

func (b *board) exclude(base []sudoku.Cell, witnesses cellSet) (Step, bool) {
	digits := b.digitsIn(setOf(base...))
	for w := range witnesses.all() {
		if b.marks[w]&^digits != 0 {
			witnesses = witnesses.minus(only(w))
		}
	}
	if witnesses.empty() {
		return Step{}, false
	}
	victims := b.excluded(base, witnesses)
	if victims == (candidateSet{}) {
		return Step{}, false
	}
	for w := range witnesses.all() {
		if fewer := witnesses.minus(only(w)); b.excluded(base, fewer) == victims {
			witnesses = fewer
		}
	}
	return Step{Cells: slices.Concat(base, witnesses.list()), Eliminate: victims.list()}, true
}

func (b *board) excluded(base []sudoku.Cell, witnesses cellSet) (victims candidateSet) {
	e := exclusion{board: b, base: base, witnesses: witnesses}
	e.fill(0, 0)
	for i, c := range base {
		victims.add(only(c), b.marks[c]&^e.possible[i])
	}
	return victims
}

// fill tries each digit in base[i], where the cells before it have used taken.
func (e *exclusion) fill(i int, taken sudoku.Digits) {
	for w := range e.witnesses.all() {
		if e.marks[w]&^taken == 0 {
			return
		}
	}
	if i == len(e.base) {
		for j, d := range e.filling[:i] {
			e.possible[j] |= 1 << d
		}
		return
	}
	free := e.marks[e.base[i]]
	for j, c := range e.base[:i] {
		if e.peersOf[c].has(e.base[i]) {
			free &^= 1 << e.filling[j]
		}
	}
	for d := range free.All() {
		e.filling[i] = d
		e.fill(i+1, taken|1<<d)
	}
}
