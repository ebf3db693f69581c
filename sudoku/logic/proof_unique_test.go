package logic_test

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (r *reader) uniqueness() claim {
	s := r.step
	_, solutions, _ := sudoku.Solve(r.tb.Context(), r.grid)
	r.must(solutions == sudoku.OneSolution, "one solution")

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

	switch s.Variant {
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
	default:
		r.must(s.Variant == 4 && len(cells) == 2 && !digits.Has(s.Digits[0]), "escapes in two cells")
		r.must(slices.Equal(cells, r.places(s.Digits[0], s.Houses[0])), "no other place for the digit")
		return func(c logic.Candidate) bool {
			return slices.Contains(cells, c.Cell) && c.Digit != s.Digits[0] && rest.has(c)
		}
	}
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
	r.must((len(cells) == 4) == (r.step.Technique == logic.UniqueRectangle), "the name to suit the length")
	var turns [2][sudoku.NumHouses]int
	for i, c := range cells {
		r.must(r.marks[c] == sudoku.DigitsOf(r.step.Digits[:2]...), "just the pair in %v", c)
		r.must(c.Sees(cells[(i+1)%len(cells)]), "cells in order around the loop")
		for _, h := range c.Houses() {
			turns[i%2][h]++
		}
	}
	r.must(turns[0] == turns[1] && slices.Max(turns[0][:]) == 1, "a pattern whose digits can be swapped")
}
