package explain

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// marks is a set of candidates.
type marks [sudoku.NumCells]sudoku.Digits

func marksOf(candidates []logic.Candidate) *marks {
	m := new(marks)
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

// alike sorts cells into groups that have the same digits, each in reading order.
func (m *marks) alike(cells []sudoku.Cell) (groups [][]sudoku.Cell) {
	for len(cells) > 0 {
		group := sorted(filter(cells, func(c sudoku.Cell) bool { return m[c] == m[cells[0]] }))
		groups, cells = append(groups, group), without(cells, group...)
	}
	return groups
}

// digits returns the digits that any cell has.
func (m *marks) digits() (all sudoku.Digits) {
	for _, ds := range m {
		all |= ds
	}
	return all
}

// A position is the board between two steps, with its candidates at hand.
type position struct {
	logic.Position
	left marks
}

func newPosition(p logic.Position) *position {
	var left marks
	for _, c := range p.Rules.Cells() {
		left[c] = p.Candidates(c)
	}
	return &position{p, left}
}

// holds returns the candidates of c, or its digit if it is filled.
func (p *position) holds(c sudoku.Cell) sudoku.Digits {
	return cmp.Or(p.left[c], sudoku.DigitsOf(p.Grid[c]))
}

// eliminated returns the digits that c has lost although the board does not show why.
func (p *position) eliminated(c sudoku.Cell) sudoku.Digits {
	return p.Rules.Candidates(p.Grid, c) &^ p.left[c]
}

func (p *position) cellsOf(houses ...sudoku.House) []sudoku.Cell {
	return slices.Concat(each(houses, p.Rules.CellsOf)...)
}

func (p *position) empty(cells []sudoku.Cell) []sudoku.Cell {
	return filter(cells, func(c sudoku.Cell) bool { return p.Grid[c] == 0 })
}

// seenBy returns those of cells that see c.
func (p *position) seenBy(c sudoku.Cell, cells []sudoku.Cell) []sudoku.Cell {
	return filter(cells, func(other sudoku.Cell) bool { return p.Rules.Sees(c, other) })
}

// sharedHouse returns a house of both cells, a line if there is one.
func (p *position) sharedHouse(a, b sudoku.Cell) (sudoku.House, bool) {
	for _, h := range p.Rules.HousesOf(a) {
		if slices.Contains(p.Rules.HousesOf(b), h) {
			return h, true
		}
	}
	return 0, false
}

var everyCell, everyDigit = sudoku.Rules{}.Cells(), slices.Collect(sudoku.AllDigits.All())

func filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// each returns what f makes of each of items.
func each[T, U any](items []T, f func(T) U) []U {
	made := make([]U, len(items))
	for i, item := range items {
		made[i] = f(item)
	}
	return made
}

func within(cells, others []sudoku.Cell) []sudoku.Cell {
	return filter(cells, func(c sudoku.Cell) bool { return slices.Contains(others, c) })
}

func without(cells []sudoku.Cell, unwanted ...sudoku.Cell) []sudoku.Cell {
	return filter(cells, func(c sudoku.Cell) bool { return !slices.Contains(unwanted, c) })
}

func sorted(cells ...[]sudoku.Cell) []sudoku.Cell {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(cells...))))
}
