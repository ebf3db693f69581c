package logic_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A reader follows steps with a pencil, knowing only what the techniques'
// comments promise. It shares no code with the finders.
type reader struct {
	tb    testing.TB
	start logic.Position
	grid  sudoku.Grid
	marks [sudoku.NumCells]sudoku.Digits
	step  logic.Step
}

// replay checks that each step's proof holds on the board that the earlier ones
// leave and agrees with a solution. It returns the last board.
func replay(tb testing.TB, g sudoku.Grid, steps []logic.Step) sudoku.Grid {
	tb.Helper()
	return replayFrom(tb, logic.NewPosition(g), steps...)
}

// replayFrom is [replay] from a position.
func replayFrom(tb testing.TB, p logic.Position, steps ...logic.Step) sudoku.Grid {
	tb.Helper()
	solution, _, err := sudoku.Solve(tb.Context(), p.Grid)
	if err != nil {
		tb.Fatal(err)
	}
	r := &reader{tb: tb, start: p, grid: p.Grid}
	for c := range sudoku.NumCells {
		r.marks[c] = p.Grid.Candidates(c) &^ p.RuledOut[c]
	}
	for _, s := range steps {
		r.step = s
		r.must(len(s.Place) == 1 && len(s.Eliminate) == 0 || len(s.Place) == 0 && len(s.Eliminate) > 0, "one kind of result")
		places, eliminates := r.proof()
		for _, c := range s.Eliminate {
			r.must(r.has(c) && eliminates != nil && eliminates(c), "a proof against %v", c)
			r.must(solution[c.Cell] != c.Digit, "the solution to lack %v", c)
		}
		for _, c := range s.Place {
			r.must(r.has(c) && places != nil && places(c), "a proof of %v", c)
			r.must(solution[c.Cell] == c.Digit, "the solution to have %v", c)
			r.grid[c.Cell], r.marks[c.Cell] = c.Digit, 0
			for _, p := range c.Cell.Peers() {
				r.marks[p] &^= 1 << c.Digit
			}
		}
		for _, c := range s.Eliminate {
			r.marks[c.Cell] &^= 1 << c.Digit
		}
	}
	return r.grid
}

func (r *reader) must(ok bool, format string, args ...any) {
	if !ok {
		type fields logic.Step // Without the String method.
		start, _ := json.Marshal(r.start)
		r.tb.Fatalf("%s: %v: want %s\n%+v", start, r.step, fmt.Sprintf(format, args...), fields(r.step))
	}
}

func (r *reader) has(c logic.Candidate) bool { return r.marks[c.Cell].Has(c.Digit) }

func (r *reader) places(d sudoku.Digit, houses ...sudoku.House) (cells []sudoku.Cell) {
	for c := range sudoku.NumCells {
		if r.marks[c].Has(d) && in(c, houses...) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (r *reader) digits(cells ...sudoku.Cell) (all sudoku.Digits) {
	for _, c := range cells {
		all |= r.marks[c]
	}
	return all
}

// seesEvery reports whether c sees each of cells that has its digit.
func (r *reader) seesEvery(c logic.Candidate, cells []sudoku.Cell) bool {
	return all(cells, func(other sudoku.Cell) bool { return !r.marks[other].Has(c.Digit) || other.Sees(c.Cell) })
}

func in(c sudoku.Cell, houses ...sudoku.House) bool {
	return slices.ContainsFunc(houses, func(h sudoku.House) bool { return c.Houses()[h.Kind()] == h })
}

func allIn(cells []sudoku.Cell, houses ...sudoku.House) bool {
	return all(cells, func(c sudoku.Cell) bool { return in(c, houses...) })
}

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

func without(cells []sudoku.Cell, others ...sudoku.Cell) []sudoku.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c sudoku.Cell) bool { return slices.Contains(others, c) })
}

// A claim says which candidates a proof settles.
type claim func(logic.Candidate) bool

func (r *reader) proof() (places, eliminates claim) {
	s := r.step
	switch s.Technique {
	case logic.FullHouse, logic.HiddenSingle, logic.NakedSingle:
		return r.single(), nil
	case logic.DirectPointing, logic.DirectClaiming:
		eliminated := r.fish(s.Houses[:1], s.Houses[1:2])
		return r.lastPlace(s.Houses[2], eliminated), nil
	case logic.DirectHiddenPair, logic.DirectHiddenTriple:
		return r.lastPlace(s.Houses[0], r.hidden()), nil
	case logic.Pointing, logic.Claiming, logic.XWing, logic.Swordfish, logic.Jellyfish:
		return nil, r.fish(s.Houses[:len(s.Houses)/2], s.Houses[len(s.Houses)/2:])
	case logic.NakedPair, logic.NakedTriple, logic.NakedQuad:
		r.must(len(s.Cells) == len(s.Digits), "as many cells as digits")
		return nil, r.naked(s.Cells, sudoku.DigitsOf(s.Digits...))
	case logic.HiddenPair, logic.HiddenTriple, logic.HiddenQuad:
		return nil, r.hidden()
	case logic.XYWing, logic.XYZWing:
		return nil, r.smallWing()
	case logic.WXYZWing, logic.VWXYZWing:
		return nil, r.largeWing()
	case logic.UniqueRectangle, logic.AvoidableRectangle, logic.UniqueLoop, logic.BUG:
		return nil, r.uniqueness()
	case logic.HiddenRectangle:
		return nil, r.hiddenRectangle()
	case logic.FinnedXWing, logic.SashimiXWing, logic.FinnedSwordfish, logic.SashimiSwordfish, logic.FinnedJellyfish, logic.SashimiJellyfish:
		return nil, r.finnedFish()
	case logic.WWing:
		return nil, r.wWing()
	case logic.RemotePairs:
		return nil, r.remotePairs()
	case logic.SimpleColouring:
		return nil, r.colouring()
	case logic.ALSXZ:
		return nil, r.almostLockedSets()
	case logic.Search:
		return func(logic.Candidate) bool { return true }, nil // It offers no proof.
	case logic.AlignedPair:
		return nil, r.aligned(2)
	case logic.AlignedTriple:
		return nil, r.aligned(3)
	default:
		return r.chain()
	}
}

func (r *reader) single() claim {
	s := r.step
	r.must(s.Digits[0] == s.Place[0].Digit, "the placed digit")
	if s.Technique == logic.NakedSingle {
		var held sudoku.Digits
		for _, c := range s.Cells {
			r.must(c.Sees(s.Place[0].Cell), "peers")
			held |= 1 << r.grid[c]
		}
		r.must(held == sudoku.AllDigits&^r.grid.Candidates(s.Place[0].Cell), "a peer for each digit held")
		return func(c logic.Candidate) bool { return r.marks[c.Cell].Len() == 1 }
	}
	r.must(all(s.Cells, func(c sudoku.Cell) bool { return r.grid[c] == s.Digits[0] }), "cells that hold the digit")
	for _, c := range s.Houses[0].Cells() {
		if r.grid[c] == 0 && c != s.Place[0].Cell {
			r.must(s.Technique != logic.FullHouse, "a full house")
			r.must(r.grid.Candidates(c).Has(s.Digits[0]) || slices.ContainsFunc(s.Cells, c.Sees), "a cell that sees %v", c)
		}
	}
	return r.lastPlace(s.Houses[0], func(logic.Candidate) bool { return false })
}

func (r *reader) lastPlace(h sudoku.House, eliminated claim) claim {
	return func(c logic.Candidate) bool {
		return in(c.Cell, h) && all(without(r.places(c.Digit, h), c.Cell), func(other sudoku.Cell) bool {
			return eliminated(logic.Candidate{Cell: other, Digit: c.Digit})
		})
	}
}

func (r *reader) fish(base, cover []sudoku.House) claim {
	s := r.step
	r.must(slices.Equal(s.Cells, r.places(s.Digits[0], base...)) && allIn(s.Cells, cover...), "the base's places, covered")
	r.must(all(base, func(h sudoku.House) bool { return h.Kind() == base[0].Kind() && r.places(s.Digits[0], h) != nil }), "parallel bases")
	return func(c logic.Candidate) bool {
		return c.Digit == s.Digits[0] && in(c.Cell, cover...) && !in(c.Cell, base...)
	}
}

func (r *reader) naked(cells []sudoku.Cell, digits sudoku.Digits) claim {
	h := r.step.Houses[0]
	r.must(allIn(cells, h) && r.digits(cells...)&^digits == 0, "cells of the house with no other digits")
	r.must(all(cells, func(c sudoku.Cell) bool { return r.grid[c] == 0 }), "empty cells")
	return func(c logic.Candidate) bool {
		return digits.Has(c.Digit) && in(c.Cell, h) && !slices.Contains(cells, c.Cell)
	}
}

func (r *reader) hidden() claim {
	s := r.step
	r.must(len(s.Cells) == len(s.Digits), "as many cells as digits")
	for _, d := range s.Digits {
		places := r.places(d, s.Houses[0])
		r.must(places != nil && len(without(places, s.Cells...)) == 0, "%v only in the cells", d)
	}
	return func(c logic.Candidate) bool {
		return slices.Contains(s.Cells, c.Cell) && !slices.Contains(s.Digits, c.Digit)
	}
}

func (r *reader) smallWing() claim {
	s := r.step
	x, y, z := s.Digits[0], s.Digits[1], s.Digits[2]
	pivot := sudoku.DigitsOf(x, y)
	if s.Technique == logic.XYZWing {
		pivot |= 1 << z
	}
	r.must(r.marks[s.Cells[0]] == pivot && all(s.Cells[1:], s.Cells[0].Sees), "a pivot")
	r.must(r.marks[s.Cells[1]] == sudoku.DigitsOf(x, z) && r.marks[s.Cells[2]] == sudoku.DigitsOf(y, z), "two wings")
	return func(c logic.Candidate) bool { return c.Digit == z && r.seesEvery(c, s.Cells) }
}

func (r *reader) largeWing() claim {
	s := r.step
	pair, set := s.Cells[0], s.Cells[1:]
	r.must(len(s.Cells) == len(s.Digits) && allIn(set, s.Houses[0]) && r.digits(set...) == sudoku.DigitsOf(s.Digits...), "one digit to spare")
	r.must(r.marks[pair] == sudoku.DigitsOf(s.Digits[:2]...), "a cell of x and z")
	for _, d := range s.Digits[:s.Form] {
		r.must(r.seesEvery(logic.Candidate{Cell: pair, Digit: d}, set), "a link on %v", d)
	}
	return func(c logic.Candidate) bool {
		return (c.Digit == s.Digits[1] || s.Form == 2 && slices.Contains(s.Digits, c.Digit)) && r.seesEvery(c, s.Cells)
	}
}

func (r *reader) aligned(n int) claim {
	base, witnesses := r.step.Cells[:n], r.step.Cells[n:]
	r.must(all(witnesses, func(w sudoku.Cell) bool { return r.grid[w] == 0 && all(base, w.Sees) }), "witnesses that see the base")
	var possible func(chosen []logic.Candidate, taken sudoku.Digits, rest []sudoku.Cell) bool
	possible = func(chosen []logic.Candidate, taken sudoku.Digits, rest []sudoku.Cell) bool {
		if len(rest) == 0 {
			return all(witnesses, func(w sudoku.Cell) bool { return r.marks[w]&^taken != 0 })
		}
		for d := range r.marks[rest[0]].All() {
			c := logic.Candidate{Cell: rest[0], Digit: d}
			if all(chosen, func(other logic.Candidate) bool { return !clash(c, other) }) && possible(append(chosen, c), taken|1<<d, rest[1:]) {
				return true
			}
		}
		return false
	}
	return func(c logic.Candidate) bool {
		return slices.Contains(base, c.Cell) && !possible([]logic.Candidate{c}, 1<<c.Digit, without(base, c.Cell))
	}
}

func clash(a, b logic.Candidate) bool {
	return a.Cell == b.Cell && a.Digit != b.Digit || a.Digit == b.Digit && a.Cell.Sees(b.Cell)
}
