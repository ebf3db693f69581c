package main

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Random grids are made distinct without remembering any: each is rearranged so
// that it spells a serial number. Renaming the digits sets its top-left box, and
// reordering the last six columns and rows sets, in 72 ways each, the order of
// large and small digits along its top and left edges.

// serials returns how many serial numbers there are for a choice of top-left digit.
func serials(first sudoku.Digit) uint64 {
	const withFirstFixed = 8 * 7 * 6 * 5 * 4 * 3 * 2 * 72 * 72
	if first != 0 {
		return withFirstFixed
	}
	return 9 * withFirstFixed
}

// A serial is a number that is spent, in mixed radix, on a row of choices.
type serial uint64

// serialOf gives each index below serials(first) its own serial, far from its neighbours'.
func serialOf(index, seed uint64, first sudoku.Digit) serial {
	const stride = 1_162_621_489 // It shares no factor with n.
	n := serials(first)
	return serial((index*stride + seed%n) % n)
}

func (s *serial) pick(n int) int {
	choice := *s % serial(n)
	*s /= serial(n)
	return int(choice)
}

func (s *serial) shuffle(items []int) {
	for n := len(items); n > 1; n-- {
		i := s.pick(n)
		items[i], items[n-1] = items[n-1], items[i]
	}
}

// stamp returns the rearrangement of the full grid g that spells s.
func (s serial) stamp(g sudoku.Grid, first sudoku.Digit) (stamped sudoku.Grid) {
	box := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	if first == 0 {
		s.shuffle(box)
	} else {
		box[0], box[first-1] = int(first), 1
		s.shuffle(box[1:])
	}
	var rename [10]sudoku.Digit
	for i, c := range sudoku.Box.House(0).Cells() {
		rename[g[c]] = sudoku.Digit(box[i])
	}
	for c, d := range g {
		g[c] = rename[d]
	}
	rows, columns := s.order(&g, sudoku.Column.House(0)), s.order(&g, sudoku.Row.House(0))
	for c := range sudoku.NumCells {
		stamped[c] = g[sudoku.CellAt(rows[c.Row()], columns[c.Column()])]
	}
	return stamped
}

// order sorts the last two threes of the places along edge by their digits,
// and from there shuffles them.
func (s *serial) order(g *sudoku.Grid, edge sudoku.House) []int {
	cells := edge.Cells()
	byDigit := func(a, b int) int { return int(g[cells[a]]) - int(g[cells[b]]) }
	second, third := []int{3, 4, 5}, []int{6, 7, 8}
	slices.SortFunc(second, byDigit)
	slices.SortFunc(third, byDigit)
	if descending := byDigit(second[0], third[0]) > 0; descending != (s.pick(2) == 1) {
		second, third = third, second
	}
	s.shuffle(second)
	s.shuffle(third)
	return slices.Concat([]int{0, 1, 2}, second, third)
}
