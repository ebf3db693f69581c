package logic_test

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (r *reader) uniqueness() claim {
	s := r.step
	r.unique()

	rest := *r // The board without the escapes.
	var cells []sudoku.Cell
	var digits sudoku.Digits
	for _, e := range s.Escapes {
		r.must(r.has(e), "%v to be a candidate", e)
		rest.marks[e.Cell] &^= 1 << e.Digit
		cells, digits = append(without(cells, e.Cell), e.Cell), digits|1<<e.Digit
	}
	var set []sudoku.Digit
	var partners []sudoku.Cell
	if s.Technique == logic.BUG {
		rest.grave()
		set, partners = s.Digits, s.Cells
	} else {
		set = s.Digits[2:]
		size := len(s.Cells) - max(len(set)-1, 0)
		rest.loop(s.Cells[:size])
		partners = s.Cells[size:]
	}

	switch s.Form {
	case 1:
		r.must(len(cells) == 1, "escapes in one cell")
		return func(c logic.Candidate) bool { return c.Cell == cells[0] && !digits.Has(c.Digit) }
	case 2:
		return func(c logic.Candidate) bool { return digits == 1<<c.Digit && all(cells, c.Cell.Sees) }
	case 3:
		r.must(allIn(cells, s.Houses[0]) && digits&^sudoku.DigitsOf(set...) == 0, "escapes within the subset")
		r.must(len(without(partners, cells...)) == len(set)-1, "a cell fewer than digits")
		naked := r.naked(partners, sudoku.DigitsOf(set...))
		return func(c logic.Candidate) bool { return naked(c) && !slices.Contains(cells, c.Cell) }
	case 5:
		r.confined()
		sides := []sudoku.Cell{s.Cells[1], s.Cells[3]}
		r.must(len(s.Houses) == 4 && len(without(cells, sides...)) == 0, "escapes in two opposite corners")
		return func(c logic.Candidate) bool { return c.Digit == s.Digits[0] && slices.Contains(sides, c.Cell) }
	default:
		r.must(s.Form == 4 && len(cells) == 2 && !digits.Has(s.Digits[0]), "escapes in two cells")
		r.must(slices.Equal(cells, r.places(s.Digits[0], s.Houses[0])), "no other place for the digit")
		return func(c logic.Candidate) bool {
			return slices.Contains(cells, c.Cell) && c.Digit != s.Digits[0] && rest.has(c)
		}
	}
}

func (r *reader) unique() {
	_, solutions, _ := sudoku.Solve(r.tb.Context(), r.start.Givens)
	r.must(solutions == sudoku.OneSolution, "one solution")
}

// confined requires that the step's first digit has no place in its houses but its cells.
func (r *reader) confined() {
	r.must(len(without(r.places(r.step.Digits[0], r.step.Houses...), r.step.Cells...)) == 0, "no place outside the rectangle")
}

func (r *reader) hiddenRectangle() claim {
	s := r.step
	r.unique()
	r.swappable(s.Cells)
	r.confined()
	houses := s.Cells[2].Houses()
	r.must(len(s.Cells) == 4 && r.marks[s.Cells[0]] == sudoku.DigitsOf(s.Digits...), "a corner with just the pair")
	r.must(slices.Equal(s.Houses, houses[:2]), "the lines of the opposite corner")
	return func(c logic.Candidate) bool { return c == logic.Candidate{Cell: s.Cells[2], Digit: s.Digits[1]} }
}

func (r *reader) grave() {
	for c := range sudoku.NumCells {
		r.must(r.grid[c] != 0 || r.marks[c].Len() == 2, "two candidates in %v", c)
		for d := range r.marks[c].All() {
			for _, h := range c.Houses() {
				r.must(len(r.places(d, h)) == 2, "two places for %v in %v", d, h)
			}
		}
	}
}

func (r *reader) loop(cells []sudoku.Cell) {
	r.must((len(cells) == 4) == (r.step.Technique != logic.UniqueLoop), "the name to suit the length")
	empty := all(cells, func(c sudoku.Cell) bool { return r.grid[c] == 0 })
	r.must(len(cells) > 4 || empty == (r.step.Technique == logic.UniqueRectangle), "the name to say whether there are entries")
	for _, c := range cells {
		r.must((r.marks[c]|sudoku.DigitsOf(r.grid[c]))&^sudoku.DigitsOf(r.step.Digits[:2]...) == 0, "just the pair in %v", c)
	}
	r.swappable(cells)
}

func (r *reader) swappable(cells []sudoku.Cell) {
	var turns [2][sudoku.NumHouses]int
	for i, c := range cells {
		r.must(r.start.Givens[c] == 0, "%v not to be a given", c)
		r.must(c.Sees(cells[(i+1)%len(cells)]), "cells in order around the loop")
		for _, h := range c.Houses() {
			turns[i%2][h]++
		}
	}
	r.must(turns[0] == turns[1] && slices.Max(turns[0][:]) == 1, "a pattern whose digits can be swapped")
}
