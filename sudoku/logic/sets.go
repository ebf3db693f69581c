package logic

import (
	"iter"
	"math/bits"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A cellSet is a set of cells.
type cellSet struct{ lo, hi uint64 }

var everywhere = cellSet{1<<64 - 1, 1<<17 - 1}

func setOf(cells ...sudoku.Cell) (s cellSet) {
	for _, c := range cells {
		s = s.with(c)
	}
	return s
}

func only(c sudoku.Cell) cellSet { return cellSet{1 << c, 1 << (c - 64)} } // One of the shifts is too long, and gives zero.

func (s cellSet) and(t cellSet) cellSet      { return cellSet{s.lo & t.lo, s.hi & t.hi} }
func (s cellSet) or(t cellSet) cellSet       { return cellSet{s.lo | t.lo, s.hi | t.hi} }
func (s cellSet) minus(t cellSet) cellSet    { return cellSet{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s cellSet) with(c sudoku.Cell) cellSet { return s.or(only(c)) }
func (s cellSet) has(c sudoku.Cell) bool     { return s.meets(only(c)) }
func (s cellSet) meets(t cellSet) bool       { return !s.and(t).empty() }
func (s cellSet) within(t cellSet) bool      { return s.minus(t).empty() }
func (s cellSet) empty() bool                { return s.lo|s.hi == 0 }
func (s cellSet) size() int                  { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the first cell of s, which must not be empty.
func (s cellSet) first() sudoku.Cell {
	if s.lo != 0 {
		return sudoku.Cell(bits.TrailingZeros64(s.lo))
	}
	return sudoku.Cell(64 + bits.TrailingZeros64(s.hi))
}

func (s cellSet) all() iter.Seq[sudoku.Cell] {
	return func(yield func(sudoku.Cell) bool) {
		for rest := s; !rest.empty() && yield(rest.first()); {
			if rest.lo != 0 {
				rest.lo &= rest.lo - 1
			} else {
				rest.hi &= rest.hi - 1
			}
		}
	}
}

func (s cellSet) list() []sudoku.Cell {
	cells := make([]sudoku.Cell, 0, s.size())
	for c := range s.all() {
		cells = append(cells, c)
	}
	return cells
}

// A candidateSet holds, for each digit, a set of cells.
type candidateSet [10]cellSet

func (s *candidateSet) add(cells cellSet, digits sudoku.Digits) {
	for d := range digits.All() {
		s[d] = s[d].or(cells)
	}
}

func (s *candidateSet) has(c Candidate) bool { return s[c.Digit].has(c.Cell) }

func (s candidateSet) and(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].and(t[d])
	}
	return s
}

func (s candidateSet) or(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].or(t[d])
	}
	return s
}

func (s candidateSet) minus(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].minus(t[d])
	}
	return s
}

// first returns one candidate of s, which must not be empty.
func (s *candidateSet) first() Candidate {
	d := sudoku.Digit(1)
	for s[d].empty() {
		d++
	}
	return Candidate{s[d].first(), d}
}

// list returns the candidates in reading order, then by digit.
func (s candidateSet) list() (list []Candidate) {
	var cells cellSet
	var digits sudoku.Digits
	for d := range s {
		if !s[d].empty() {
			cells, digits = cells.or(s[d]), digits|1<<d
		}
	}
	for c := range cells.all() {
		for d := range digits.All() {
			if s[d].has(c) {
				list = append(list, Candidate{c, d})
			}
		}
	}
	return list
}

func (s candidateSet) size() int { return s.countIn(everywhere) }

// countIn returns the number of candidates that cells have.
func (s *candidateSet) countIn(cells cellSet) (n int) {
	for d := range s {
		n += s[d].and(cells).size()
	}
	return n
}
