package logic

import "github.com/sudokubot/sudokubot/sudoku"

// index numbers the candidates from 0, in reading order and then by digit.
func (c Candidate) index() int { return int(c.Cell)*9 + int(c.Digit) - 1 }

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

func (s candidateSet) size() (n int) {
	for d := range s {
		n += s[d].size()
	}
	return n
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
