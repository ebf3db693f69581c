package explain

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// The forms of an argument from uniqueness.
const (
	escapesInOneCell = iota + 1
	escapesOfOneDigit
	escapesInSubset
	escapesBesideLink
	escapesInXWing
)

func uniqueLoop(n *narrator, s logic.Step) {
	if s.Form == escapesInXWing {
		crossedRectangle(n, s)
		return
	}
	size, digits := len(s.Cells), s.Digits[:1]
	if s.Form == escapesInSubset {
		digits = s.Digits[2:]
		size -= len(digits) - 1
	}
	loop := s.Cells[:size]
	entries := sorted(filter(loop, func(c sudoku.Cell) bool { return n.Grid[c] != 0 }))
	for _, c := range entries {
		n.mark(c)
		n.say("explain.unique.entry", "Cell", c.String(), "Digit", n.Grid[c].String())
	}
	n.sayOptions(without(loop, entries...)...)
	n.saySwap(loop, s.Digits[:2])
	n.sayEscapes(s, s.Cells[size:], digits)
}

func hiddenRectangle(n *narrator, s logic.Step) {
	x, y := s.Digits[0], s.Digits[1]
	n.mark(s.Cells...)
	n.sayOptions(s.Cells[0])
	for _, h := range s.Houses {
		n.sayPlaces(x, h)
	}
	n.say("explain.unique.hidden", "Cell", s.Cells[2].String(), "Other", y.String(), "Digit", x.String(),
		"Sides", n.and(names(sorted([]sudoku.Cell{s.Cells[1], s.Cells[3]}))), "Corner", s.Cells[0].String())
	n.saySwap(s.Cells, s.Digits)
}

// crossedRectangle teaches the unique rectangle in which one digit forms an X-Wing.
func crossedRectangle(n *narrator, s logic.Step) {
	x, y := s.Digits[0], s.Digits[1]
	corners, sides := sorted([]sudoku.Cell{s.Cells[0], s.Cells[2]}), sorted([]sudoku.Cell{s.Cells[1], s.Cells[3]})
	n.sayOptions(corners...)
	for _, h := range s.Houses[:2] {
		n.sayPlaces(x, h)
	}
	n.say("explain.unique.crossed", "Sides", n.or(names(sides)), "Digit", x.String(), "Corners", n.and(names(corners)), "Other", y.String())
	n.saySwap(s.Cells, s.Digits)
}

// saySwap says why the cells of loop cannot all end up holding the digits of pair.
func (n *narrator) saySwap(loop []sudoku.Cell, pair []sudoku.Digit) {
	n.say("explain.unique.swap", "Cells", n.and(names(loop)), "Digits", n.and(digitNames(sudoku.DigitsOf(pair...))))
}

func bugPattern(n *narrator, s logic.Step) {
	for c := range sudoku.NumCells {
		n.recalled[c] = n.eliminated(c)
	}
	escapes := marksOf(s.Escapes)
	n.sayOptions(escapes.cells()...)
	n.say("explain.unique.bug", "Candidates", n.and(n.groups(escapes)))
	n.say("explain.unique.bug-fails")
	n.sayEscapes(s, s.Cells, s.Digits)
}

// sayEscapes says what follows from one of the step's escapes being true.
// Partners and digits are the further cells and digits that its form names.
func (n *narrator) sayEscapes(s logic.Step, partners []sudoku.Cell, digits []sudoku.Digit) {
	escapes := marksOf(s.Escapes)
	switch first := s.Escapes[0]; s.Form {
	case escapesInOneCell:
		n.say("explain.unique.escape", "Cell", first.Cell.String(), "Digits", n.nor(digitNames(n.left[first.Cell]&^escapes[first.Cell])))
	case escapesOfOneDigit:
		n.sayOneOf(s, first.Digit, escapes.cells())
	case escapesInSubset:
		n.say("explain.unique.escapes", "Candidates", n.candidates(escapes))
		n.sayOptions(partners...)
		n.say("explain.unique.subset", "Cells", n.and(names(partners)), "Digits", n.and(names(digits)), "House", n.house(s.Houses[0]))
	case escapesBesideLink:
		n.say("explain.unique.escapes", "Candidates", n.candidates(escapes))
		n.sayPlaces(digits[0], s.Houses[0])
		n.say("explain.unique.link", "Digit", digits[0].String())
	}
}
