package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// step draws the argument of s. A technique that is not named here gets its
// houses, its cells, and either its chain or the places of its digits in those cells.
func (k *sketch) step(s logic.Step) {
	k.Houses, k.Cells = s.Houses, s.Cells
	switch s.Technique {
	case logic.FullHouse:
		k.Candidates, k.OtherCells = marks{}, []sudoku.Cell{s.Place[0].Cell}
	case logic.NakedSingle:
		k.nakedSingle(s.Place[0].Cell)
	case logic.HiddenSingle:
		k.lastPlace(s, s.Houses[0])
	case logic.DirectPointing, logic.DirectClaiming:
		k.Houses, k.Covers = s.Houses[:1], s.Houses[2:]
		k.turnOn(s.Cells, s.Digits...)
		k.lastPlace(s, s.Houses[2])
	case logic.DirectHiddenPair, logic.DirectHiddenTriple:
		k.turnOn(s.Cells, s.Digits...)
		k.lastPlace(s, s.Houses[0])
	case logic.Pointing, logic.Claiming, logic.XWing, logic.Swordfish, logic.Jellyfish:
		k.Houses, k.Covers = s.Houses[:len(s.Houses)/2], s.Houses[len(s.Houses)/2:]
		k.turnOn(s.Cells, s.Digits...)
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

// nakedSingle shows candidates only if the board alone does not explain the cell.
func (k *sketch) nakedSingle(c sudoku.Cell) {
	k.OtherCells = []sudoku.Cell{c}
	if k.left[c] == k.Board.Candidates(c) {
		k.Candidates = marks{}
	}
}

// lastPlace shows why the digit that s places has no other place in h. It crosses
// out the other cells, unless the step rests on candidates that were ruled out.
func (k *sketch) lastPlace(s logic.Step, h sudoku.House) {
	found := s.Place[0]
	digits := sudoku.DigitsOf(s.Digits...) | sudoku.DigitsOf(found.Digit)
	others := filter(cellsOf(h), func(c sudoku.Cell) bool { return k.Board[c] == 0 && c != found.Cell })
	for _, house := range s.Houses {
		if slices.ContainsFunc(cellsOf(house), func(c sudoku.Cell) bool { return k.Board.Candidates(c)&^k.left[c]&digits != 0 }) {
			k.turnOn([]sudoku.Cell{found.Cell}, found.Digit)
			k.turnOff(others, found.Digit)
			return
		}
	}
	k.Candidates, k.Crossed = marks{}, without(others, s.Cells...)
	if s.Technique != logic.HiddenSingle { // Its Cells are these already.
		k.OtherCells = filter(everyCell, func(c sudoku.Cell) bool {
			return k.Board[c] == found.Digit && slices.ContainsFunc(k.Crossed, c.Sees)
		})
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
			k.Links = append(k.Links, Link{From: pivot, FromDigit: d, To: []sudoku.Cell{c}, ToDigit: d})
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

// link adds an arrow, unless another branch of the chain has drawn it.
func (k *sketch) link(from, to logic.Fact) {
	drawn := slices.ContainsFunc(k.Links, func(l Link) bool {
		return l.FromDigit == from.Digit && l.ToDigit == to.Digit && slices.Equal(l.From, from.Cells) && slices.Equal(l.To, to.Cells)
	})
	if !drawn {
		k.Links = append(k.Links, Link{From: from.Cells, FromDigit: from.Digit, To: to.Cells, ToDigit: to.Digit, Strong: to.Holds})
	}
}
