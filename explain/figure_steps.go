package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func drawCell(k *sketch, s logic.Step)   { k.OtherCells = placedCell(s) }
func drawPlaces(k *sketch, s logic.Step) { k.turnOn(s.Cells, s.Digits...) }

// drawHiddenSingle shows why the digit that s places has no other place in the sketch's houses:
// by its candidates if those are shown, and otherwise by crossing out the other cells.
func drawHiddenSingle(k *sketch, s logic.Step) {
	found := s.Place[0]
	others := without(k.position.empty(k.position.cellsOf(slices.Concat(k.Houses, k.Covers)...)), found.Cell)
	if k.Candidates == k.position.left {
		k.turnOn(placedCell(s), found.Digit)
		k.turnOff(others, found.Digit)
	} else {
		k.Crossed = without(others, s.Cells...)
	}
}

// drawDirect draws a pattern with the single that it leaves, and the digits that do the crossing out.
func drawDirect(k *sketch, s logic.Step) {
	if len(s.Houses) > 1 { // An intersection, whose single is in the last.
		k.Houses, k.Covers = s.Houses[:1], s.Houses[2:]
	}
	drawPlaces(k, s)
	drawHiddenSingle(k, s)
	k.OtherCells = filter(everyCell, func(c sudoku.Cell) bool {
		return k.Entries[c] == s.Place[0].Digit && slices.ContainsFunc(k.Crossed, func(other sudoku.Cell) bool { return k.Rules.Sees(c, other) })
	})
}

// drawFish draws base houses and the covers that cross them, as an intersection has too.
func drawFish(k *sketch, s logic.Step) {
	k.Houses, k.Covers = baseHouses(s), coverHouses(s)
	k.OtherCells = slices.Concat(s.Groups...) // The fins.
	k.turnOn(without(s.Cells, k.OtherCells...), s.Digits...)
	k.turnOff(k.OtherCells, s.Digits...)
}

func drawEscapes(k *sketch, s logic.Step) {
	k.On, k.OtherCells = *marksOf(s.Escapes), escapeCells(s)
	k.turnOff(s.Cells, s.Digits...)
}

func drawHiddenRectangle(k *sketch, s logic.Step) {
	k.OtherCells = s.Cells[2:3]
	k.turnOn(s.Cells[1:], s.Digits[0])
	k.turnOff(s.Cells, s.Digits...)
}

// drawAlmostLockedSets joins the two sets by their linking digits, and picks out the digits that they rule out.
func drawAlmostLockedSets(k *sketch, s logic.Step) {
	k.Houses, k.OtherCells = nil, s.Groups[1]
	k.turnOn(s.Cells, s.Digits[s.Form:]...)
	for _, d := range s.Digits[:s.Form] {
		if s.Form == 1 {
			k.turnOff(s.Cells, d)
		} else {
			k.turnOn(s.Cells, d)
		}
		k.Links = append(k.Links, render.Link{From: k.position.left.having(d, s.Groups[0]), FromDigit: d, To: k.position.left.having(d, s.Groups[1]), ToDigit: d})
	}
}

// drawWing joins the pivot, Cells[0], to the other cells by its linking digits, and picks out the digits that the wing rules out.
func drawWing(k *sketch, s logic.Step) {
	pivot, linking := s.Cells[:1], s.Digits[:1]
	if len(s.Cells) == 3 {
		linking = s.Digits[:2]
	}
	k.OtherCells = pivot
	k.turnOff(s.Cells, s.Digits...)
	k.turnOn(s.Cells, slices.Collect(marksOf(s.Eliminate).digits().All())...)
	for _, d := range linking {
		for _, c := range k.position.left.having(d, s.Cells[1:]) {
			k.Links = append(k.Links, render.Link{From: pivot, FromDigit: d, To: []sudoku.Cell{c}, ToDigit: d})
		}
	}
}

// drawAligned sets the base cells apart from the witnesses.
func drawAligned(k *sketch, s logic.Step) {
	base, witnesses := alignedCells(s)
	k.OtherCells = base
	k.turnOn(witnesses, everyDigit...)
}

// drawChain draws each fact, with an arrow from each fact that it rests on.
// The ends are set apart: what is assumed, and what that comes to.
func drawChain(k *sketch, s logic.Step) {
	for i, f := range s.Chain {
		k.Cells = slices.Concat(k.Cells, f.Cells)
		if f.Reason == logic.Assumed || i == len(s.Chain)-1 {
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
			k.link(s.Chain[from], f)
		}
	}
}

func drawCycle(k *sketch, s logic.Step) {
	drawChain(k, s)
	k.link(s.Chain[len(s.Chain)-1], s.Chain[0])
	k.OtherCells = nil // A loop has no ends.
}

// drawColours draws a chain whose cells fall into two groups.
func drawColours(k *sketch, s logic.Step) {
	drawChain(k, s)
	k.OtherCells = s.Groups[1]
	for i := range k.Links {
		k.Links[i].Strong = k.Links[i].Strong || s.Technique == logic.SimpleColouring
	}
}

func drawDemand(k *sketch, s logic.Step) {
	k.Cells = s.Demand.Cells
	k.turnOn(k.Cells, s.Digits...)
}

func drawPartners(k *sketch, s logic.Step) {
	k.Cells, k.OtherCells = s.Groups[0], s.Cells[:s.Form-1]
	k.turnOn(k.OtherCells, everyDigit...)
}

// drawSupposition draws what is supposed and what follows, with the house in which it fails, if any.
func drawSupposition(k *sketch, s logic.Step) {
	k.OtherCells, k.Cells, k.Covers = s.Cells, nil, s.Then[len(s.Then)-1].Houses
	drawPlaces(k, s)
	for _, then := range s.Then {
		k.Cells = slices.Concat(k.Cells, then.Cells, marksOf(then.Place).cells())
		for _, c := range then.Place {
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
