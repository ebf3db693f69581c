package logic_test

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func (r *reader) finnedFish() claim {
	s := r.step
	base, cover, fins := s.Houses[:len(s.Houses)/2], s.Houses[len(s.Houses)/2:], s.Groups[0]
	r.must(slices.Equal(s.Cells, r.places(s.Digits[0], base...)) && allIn(without(s.Cells, fins...), cover...), "the base's places, covered but for fins")
	r.must(all(base, func(h sudoku.House) bool { return h.Kind() == base[0].Kind() && r.places(s.Digits[0], h) != nil }), "parallel bases")
	r.must(allIn(fins, sudoku.Box.House(fins[0].Box())), "fins in one box")
	return func(c logic.Candidate) bool {
		return c.Digit == s.Digits[0] && in(c.Cell, cover...) && !in(c.Cell, base...) && all(fins, c.Cell.Sees)
	}
}

func (r *reader) wWing() claim {
	s := r.step
	pair := sudoku.DigitsOf(s.Digits...)
	r.must(r.marks[s.Cells[0]] == pair && r.marks[s.Cells[3]] == pair, "two cells with just the pair")
	r.must(s.Cells[0].Sees(s.Cells[1]) && s.Cells[3].Sees(s.Cells[2]), "each to see an end of the link")
	r.must(len(without(r.places(s.Digits[0], s.Houses[0]), s.Cells[1:3]...)) == 0, "a strong link")
	_, eliminates := r.chain()
	return eliminates
}

// seesBothGroups claims the step's digits in the cells that see a cell of each group.
func (r *reader) seesBothGroups(c logic.Candidate) bool {
	return slices.Contains(r.step.Digits, c.Digit) && all(r.step.Groups, func(g []sudoku.Cell) bool { return slices.ContainsFunc(g, c.Cell.Sees) })
}

func (r *reader) remotePairs() claim {
	s := r.step
	r.chain()
	r.must(len(s.Digits) == 2 && len(slices.Concat(s.Groups...)) == len(s.Cells), "two digits, and each cell in a group")
	for i, c := range s.Cells {
		r.must(r.marks[c] == sudoku.DigitsOf(s.Digits...) && slices.Contains(s.Groups[i%2], c), "%v to have the pair, and its turn", c)
		r.must(i == 0 || c.Sees(s.Cells[i-1]), "each cell to see the next")
	}
	return r.seesBothGroups
}

func (r *reader) colouring() claim {
	s := r.step
	r.must(len(s.Chain) == len(s.Cells) && len(slices.Concat(s.Groups...)) == len(s.Cells), "a fact and a colour for each cell")
	for i, f := range s.Chain {
		r.must(slices.Contains(s.Groups[1], f.Cells[0]) == f.Holds && slices.Contains(s.Groups[0], f.Cells[0]) != f.Holds, "fact %d to give the colour", i)
		if i > 0 {
			from := s.Chain[f.From[0]]
			r.must(f.From[0] < i && r.follows(f, []logic.Fact{from}) && len(r.places(s.Digits[0], f.House)) == 2, "fact %d to follow by a strong link", i)
		}
	}
	if s.Form == 1 {
		return r.seesBothGroups
	}
	house := s.Houses[0].Cells()
	r.must(len(without(s.Groups[1], house[:]...)) <= len(s.Groups[1])-2, "a colour twice in a house")
	return func(c logic.Candidate) bool { return c.Digit == s.Digits[0] && slices.Contains(s.Groups[1], c.Cell) }
}

func (r *reader) almostLockedSets() claim {
	s := r.step
	links := s.Digits[:s.Form]
	for i, set := range s.Groups {
		r.must(allIn(set, s.Houses[i]) && r.digits(set...).Len() == len(set)+1, "an almost locked set")
		r.must(all(set, func(c sudoku.Cell) bool { return r.grid[c] == 0 }) && all(links, r.digits(set...).Has), "empty cells with the linking digits")
	}
	for _, d := range links {
		r.must(all(s.Groups[0], func(c sudoku.Cell) bool {
			return !r.marks[c].Has(d) || r.seesEvery(logic.Candidate{Cell: c, Digit: d}, s.Groups[1])
		}), "a link on %v", d)
	}
	return func(c logic.Candidate) bool {
		clearedBy := func(set []sudoku.Cell) bool { return r.digits(set...).Has(c.Digit) && r.seesEvery(c, set) }
		if linking := slices.Contains(links, c.Digit); s.Form == 1 || linking {
			return linking == (s.Form == 2) && all(s.Groups, clearedBy)
		}
		return slices.ContainsFunc(s.Groups, clearedBy)
	}
}
