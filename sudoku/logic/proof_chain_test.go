package logic_test

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (r *reader) chain() (places, eliminates claim) {
	s := r.step
	var starts, ends []logic.Fact
	branch := 0
	for i, f := range s.Chain {
		if f.Reason == logic.Assumed {
			branch, starts, ends = i, append(starts, f), append(ends, f)
		}
		var from []logic.Fact
		for _, j := range f.From {
			r.must(branch <= j && j < i, "fact %d to rest on its own branch", i)
			from = append(from, s.Chain[j])
		}
		r.must(all(f.Cells, func(c sudoku.Cell) bool { return r.marks[c].Has(f.Digit) }), "fact %d to be about candidates", i)
		r.must(r.follows(f, from), "fact %d to follow", i)
		ends[len(ends)-1] = f
	}
	first, last := starts[0], ends[0]
	switch s.Technique {
	case logic.Nishio, logic.DynamicChain:
		r.must(len(starts) == 1 && last.Reason == logic.Contradiction, "a contradiction")
		r.must(about(first) == logic.Candidate{Cell: s.Cells[0], Digit: s.Digits[0]}, "the assumption to be named")
		first.Holds = !first.Holds
		return settles(first)
	case logic.CellForcingChain, logic.HouseForcingChain, logic.DynamicForcingChain:
		r.must(slices.EqualFunc(starts, r.cases(), same), "a branch for each case")
		r.must(all(ends, func(f logic.Fact) bool { return same(f, last) }), "branches that agree")
		return settles(last)
	default:
		r.must(len(starts) == 1 && !first.Holds && last.Holds, "one branch, from false to true")
		return r.line(first, last)
	}
}

// line checks a pattern of strong links, an open chain or a cycle.
func (r *reader) line(first, last logic.Fact) (places, eliminates claim) {
	s := r.step
	for i, f := range s.Chain[1:] {
		r.must(slices.Equal(f.From, []int{i}), "each fact to rest on the one before")
		if s.Technique == logic.XYChain || s.Technique == logic.YCycle {
			r.must(f.Reason != logic.LastPlace, "only cells of two candidates")
		}
		r.must(slices.Contains(s.Digits, f.Digit) && len(without(f.Cells, s.Cells...)) == 0, "the chain's cells and digits to be listed")
	}
	if s.Technique != logic.XCycle && s.Technique != logic.YCycle && s.Technique != logic.AlternatingCycle {
		return func(c logic.Candidate) bool { return c == about(first) && c == about(last) },
			func(c logic.Candidate) bool { return excludes(first, c) && excludes(last, c) }
	}
	r.must(clash(about(first), about(last)), "a closed loop")
	return nil, func(c logic.Candidate) bool {
		return slices.ContainsFunc(s.Chain, func(f logic.Fact) bool { return f.Holds && excludes(f, c) }) &&
			slices.ContainsFunc(s.Chain, func(f logic.Fact) bool { return !f.Holds && excludes(f, c) })
	}
}

func (r *reader) cases() (cases []logic.Fact) {
	s := r.step
	switch {
	case s.Technique == logic.CellForcingChain || s.Form == 1:
		r.must(len(s.Cells) == 1 && r.marks[s.Cells[0]] == sudoku.DigitsOf(s.Digits...), "the cell's candidates")
	case s.Technique == logic.HouseForcingChain || s.Form == 2:
		r.must(len(s.Digits) == 1 && slices.Equal(s.Cells, r.places(s.Digits[0], s.Houses[0])), "the digit's places")
	default:
		return []logic.Fact{{Holds: true, Cells: s.Cells, Digit: s.Digits[0]}, {Cells: s.Cells, Digit: s.Digits[0]}}
	}
	for i := range s.Cells {
		for _, d := range s.Digits {
			cases = append(cases, logic.Fact{Holds: true, Cells: s.Cells[i : i+1], Digit: d})
		}
	}
	return cases
}

func (r *reader) follows(f logic.Fact, from []logic.Fact) bool {
	switch f.Reason {
	case logic.Assumed:
		return len(from) == 0
	case logic.CellTaken:
		return !f.Holds && from[0].Holds && slices.Equal(f.Cells, from[0].Cells) && f.Digit != from[0].Digit
	case logic.HouseTaken:
		return !f.Holds && from[0].Holds && allIn(slices.Concat(f.Cells, from[0].Cells), f.House) &&
			all(f.Cells, func(c sudoku.Cell) bool { return excludes(from[0], logic.Candidate{Cell: c, Digit: f.Digit}) })
	case logic.LastDigit:
		left := r.marks[f.Cells[0]]
		for _, p := range from {
			if !p.Holds && slices.Equal(p.Cells, f.Cells) {
				left &^= 1 << p.Digit
			}
		}
		return f.Holds && left == 1<<f.Digit
	case logic.LastPlace:
		left := r.places(f.Digit, f.House)
		for _, p := range from {
			if !p.Holds && p.Digit == f.Digit {
				left = without(left, p.Cells...)
			}
		}
		return f.Holds && slices.Equal(left, f.Cells)
	default:
		return from[0].Holds && !from[1].Holds && about(from[0]) == about(f) && about(from[1]) == about(f)
	}
}

func about(f logic.Fact) logic.Candidate { return logic.Candidate{Cell: f.Cells[0], Digit: f.Digit} }

func same(a, b logic.Fact) bool { return a.Holds == b.Holds && about(a) == about(b) }

// excludes reports whether c is false if the fact's digit is in any of its cells.
func excludes(f logic.Fact, c logic.Candidate) bool {
	return all(f.Cells, func(cell sudoku.Cell) bool { return clash(c, logic.Candidate{Cell: cell, Digit: f.Digit}) })
}

func settles(f logic.Fact) (places, eliminates claim) {
	return func(c logic.Candidate) bool { return f.Holds && c == about(f) },
		func(c logic.Candidate) bool { return !f.Holds && c == about(f) }
}
