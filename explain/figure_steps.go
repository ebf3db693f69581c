package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// step draws the argument of s. A technique that is not named here gets its
// houses, its cells, and either its chain or the places of its digits in those cells.
func (k *sketch) step(s logic.Step) {
	k.Houses, k.Cells = s.Houses, s.Cells
	switch s.Technique {
	case logic.FullHouse, logic.NakedSingle, logic.Search:
		k.OtherCells = []sudoku.Cell{s.Place[0].Cell}
	case logic.HiddenSingle:
		k.lastPlace(s, k.Rules.CellsOf(s.Houses[0]))
	case logic.DirectPointing, logic.DirectClaiming:
		k.Houses, k.Covers = s.Houses[:1], s.Houses[2:]
		k.turnOn(s.Cells, s.Digits...)
		k.lastPlace(s, sorted(k.Rules.CellsOf(s.Houses[0]), k.Rules.CellsOf(s.Houses[2])))
	case logic.DirectHiddenPair, logic.DirectHiddenTriple:
		k.turnOn(s.Cells, s.Digits...)
		k.lastPlace(s, k.Rules.CellsOf(s.Houses[0]))
	case logic.Pointing, logic.Claiming, logic.XWing, logic.Swordfish, logic.Jellyfish,
		logic.FinnedXWing, logic.FinnedSwordfish, logic.FinnedJellyfish,
		logic.SashimiXWing, logic.SashimiSwordfish, logic.SashimiJellyfish:
		k.fish(s)
	case logic.XYWing, logic.XYZWing:
		k.wing(s, s.Digits[:2], s.Digits[2:])
	case logic.WXYZWing, logic.VWXYZWing:
		gone := marksOf(s.Eliminate)
		k.wing(s, s.Digits[:1], slices.Collect(gone.digits().All()))
	case logic.AlignedPair:
		k.aligned(s, 2)
	case logic.AlignedTriple:
		k.aligned(s, 3)
	case logic.XCycle, logic.YCycle, logic.AlternatingCycle:
		k.chain(s.Chain)
		k.link(s.Chain[len(s.Chain)-1], s.Chain[0])
		k.OtherCells = nil // A loop has no ends.
	case logic.RemotePairs:
		k.chain(s.Chain)
		k.OtherCells = s.Groups[1]
	case logic.SimpleColouring:
		k.chain(s.Chain)
		k.OtherCells = s.Groups[1]
		for i := range k.Links {
			k.Links[i].Strong = true
		}
	case logic.HiddenRectangle:
		k.OtherCells = s.Cells[2:3]
		k.turnOn(s.Cells[1:], s.Digits[0])
		k.turnOff(s.Cells, s.Digits...)
	case logic.ALSXZ:
		k.almostLockedSets(s)
	case logic.Partners:
		k.Cells = s.Groups[0]
		if s.Form == 2 {
			k.OtherCells = s.Cells[:1]
			k.On[s.Cells[0]] = k.left[s.Cells[0]]
		}
	case logic.Combinations, logic.Limits, logic.Fillings, logic.NeededDigit, logic.RuleOf45:
		k.Cells = s.Demand.Cells
		k.turnOn(k.Cells, s.Digits...)
	case logic.Supposition:
		k.supposition(s)
	default:
		k.pattern(s)
	}
}

func (k *sketch) pattern(s logic.Step) {
	switch {
	case len(s.Chain) > 0:
		k.chain(s.Chain)
	case len(s.Escapes) > 0:
		k.On = marksOf(s.Escapes)
		k.turnOff(s.Cells, s.Digits...)
		k.OtherCells = (*marks)(&k.On).cells()
	default:
		k.turnOn(s.Cells, s.Digits...)
	}
}

// lastPlace shows why the digit that s places has no other place among cells:
// by its candidates if those are shown, and otherwise by crossing out the other cells.
func (k *sketch) lastPlace(s logic.Step, cells []sudoku.Cell) {
	found := s.Place[0]
	others := filter(cells, func(c sudoku.Cell) bool { return k.Entries[c] == 0 && c != found.Cell })
	if k.Candidates == k.left {
		k.turnOn([]sudoku.Cell{found.Cell}, found.Digit)
		k.turnOff(others, found.Digit)
		return
	}
	k.Crossed = without(others, s.Cells...)
	if s.Technique != logic.HiddenSingle { // Its Cells are the digits that do the crossing out.
		k.OtherCells = filter(everyCell, func(c sudoku.Cell) bool {
			return k.Entries[c] == found.Digit && slices.ContainsFunc(k.Crossed, func(other sudoku.Cell) bool { return k.Rules.Sees(c, other) })
		})
	}
}

// fish draws base houses and the covers that cross them, as an intersection has too.
func (k *sketch) fish(s logic.Step) {
	k.Houses, k.Covers = s.Houses[:len(s.Houses)/2], s.Houses[len(s.Houses)/2:]
	k.OtherCells = slices.Concat(s.Groups...) // The fins.
	k.turnOn(without(s.Cells, k.OtherCells...), s.Digits...)
	k.turnOff(k.OtherCells, s.Digits...)
}

// almostLockedSets joins the two sets by their linking digits, and picks out the digits that they rule out.
func (k *sketch) almostLockedSets(s logic.Step) {
	k.Houses, k.OtherCells = nil, s.Groups[1]
	k.turnOn(s.Cells, s.Digits[s.Form:]...)
	for _, d := range s.Digits[:s.Form] {
		if s.Form == 1 {
			k.turnOff(s.Cells, d)
		} else {
			k.turnOn(s.Cells, d)
		}
		k.Links = append(k.Links, render.Link{From: k.left.having(d, s.Groups[0]), FromDigit: d, To: k.left.having(d, s.Groups[1]), ToDigit: d})
	}
}

// wing joins the pivot, Cells[0], to the other cells by the digits in shared.
// Victims are the digits that the wing rules out elsewhere.
func (k *sketch) wing(s logic.Step, shared, victims []sudoku.Digit) {
	pivot := s.Cells[:1]
	k.OtherCells = pivot
	k.turnOff(s.Cells, s.Digits...)
	k.turnOn(s.Cells, victims...)
	for _, d := range shared {
		for _, c := range k.left.having(d, s.Cells[1:]) {
			k.Links = append(k.Links, render.Link{From: pivot, FromDigit: d, To: []sudoku.Cell{c}, ToDigit: d})
		}
	}
}

// aligned sets the base cells, which come first, apart from the witnesses.
func (k *sketch) aligned(s logic.Step, base int) {
	k.OtherCells = s.Cells[:base]
	for _, c := range s.Cells[base:] {
		k.On[c] = k.left[c]
	}
}

// chain draws each fact, with an arrow from each fact that it rests on.
// The ends are set apart: what is assumed, and what that comes to.
func (k *sketch) chain(facts []logic.Fact) {
	for i, f := range facts {
		k.Cells = slices.Concat(k.Cells, f.Cells)
		if f.Reason == logic.Assumed || i == len(facts)-1 {
			k.OtherCells = slices.Concat(k.OtherCells, f.Cells)
		}
		if f.Reason == logic.Contradiction {
			continue
		}
		if f.Holds {
			k.turnOn(f.Cells, f.Digit)
		} else {
			k.turnOff(f.Cells, f.Digit)
		}
		for _, from := range f.From {
			k.link(facts[from], f)
		}
	}
}

// supposition draws what is supposed and what follows, with the house in which it fails, if any.
func (k *sketch) supposition(s logic.Step) {
	k.OtherCells, k.Cells, k.Covers = s.Cells, nil, s.Then[len(s.Then)-1].Houses
	k.turnOn(s.Cells, s.Digits...)
	for _, then := range s.Then {
		k.Cells = slices.Concat(k.Cells, then.Cells)
		for _, c := range then.Place {
			k.Cells = append(k.Cells, c.Cell)
			k.turnOn([]sudoku.Cell{c.Cell}, c.Digit)
		}
		for _, c := range then.Eliminate {
			k.turnOff([]sudoku.Cell{c.Cell}, c.Digit)
		}
	}
}

// link adds an arrow, unless another branch of the chain has drawn it.
func (k *sketch) link(from, to logic.Fact) {
	drawn := slices.ContainsFunc(k.Links, func(l render.Link) bool {
		return l.FromDigit == from.Digit && l.ToDigit == to.Digit && slices.Equal(l.From, from.Cells) && slices.Equal(l.To, to.Cells)
	})
	if !drawn {
		k.Links = append(k.Links, render.Link{From: from.Cells, FromDigit: from.Digit, To: to.Cells, ToDigit: to.Digit, Strong: to.Holds})
	}
}
