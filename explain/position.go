package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// marks is a set of candidates.
type marks [sudoku.NumCells]sudoku.Digits

func marksOf(candidates []logic.Candidate) (m marks) {
	for _, c := range candidates {
		m[c.Cell] |= sudoku.DigitsOf(c.Digit)
	}
	return m
}

// having returns those of cells that have d.
func (m *marks) having(d sudoku.Digit, cells []sudoku.Cell) []sudoku.Cell {
	return filter(cells, func(c sudoku.Cell) bool { return m[c].Has(d) })
}

// cells returns the cells that have any digit.
func (m *marks) cells() []sudoku.Cell {
	return filter(everyCell, func(c sudoku.Cell) bool { return m[c] != 0 })
}

// digits returns the digits that any cell has.
func (m *marks) digits() (all sudoku.Digits) {
	for _, ds := range m {
		all |= ds
	}
	return all
}

// A position is the board between two steps.
type position struct {
	grid sudoku.Grid
	left marks // The candidates that no step has eliminated.
}

func newPosition(g sudoku.Grid) *position {
	p := &position{grid: g}
	for c := range sudoku.NumCells {
		p.left[c] = g.Candidates(c)
	}
	return p
}

func (p *position) apply(s logic.Step) {
	for _, c := range s.Eliminate {
		p.left[c.Cell] &^= sudoku.DigitsOf(c.Digit)
	}
	for _, c := range s.Place {
		p.grid[c.Cell], p.left[c.Cell] = c.Digit, 0
		for _, peer := range c.Cell.Peers() {
			p.left[peer] &^= sudoku.DigitsOf(c.Digit)
		}
	}
}

// eliminated returns the digits that c has lost although the board does not show why.
func (p *position) eliminated(c sudoku.Cell) sudoku.Digits { return p.grid.Candidates(c) &^ p.left[c] }

func (p *position) emptyCells(h sudoku.House) []sudoku.Cell {
	return filter(cellsOf(h), func(c sudoku.Cell) bool { return p.grid[c] == 0 })
}

var everyCell = func() (all []sudoku.Cell) {
	for c := range sudoku.NumCells {
		all = append(all, c)
	}
	return all
}()

func cellsOf(h sudoku.House) []sudoku.Cell {
	cells := h.Cells()
	return cells[:]
}

// sharedHouse returns a house of two cells that see each other, a line if there is one.
func sharedHouse(a, b sudoku.Cell) sudoku.House {
	ours, theirs := a.Houses(), b.Houses()
	return ours[slices.IndexFunc(ours[:], func(h sudoku.House) bool { return h == theirs[h.Kind()] })]
}

func filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func without(cells []sudoku.Cell, unwanted ...sudoku.Cell) []sudoku.Cell {
	return filter(cells, func(c sudoku.Cell) bool { return !slices.Contains(unwanted, c) })
}

func sorted(cells ...[]sudoku.Cell) []sudoku.Cell {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(cells...))))
}
