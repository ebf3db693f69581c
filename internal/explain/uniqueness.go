package explain

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// The variants of an argument from uniqueness.
const (
	escapesInOneCell = iota + 1
	escapesOfOneDigit
	escapesInSubset
	escapesBesideLink
)

func uniqueLoop(n *narrator, s logic.Step) {
	size, digits := len(s.Cells), s.Digits[:1]
	if s.Variant == escapesInSubset {
		digits = s.Digits[2:]
		size -= len(digits) - 1
	}
	loop := s.Cells[:size]
	n.sayOptions(loop...)
	n.say("explain.unique.swap", "Cells", n.and(names(loop)), "Digits", n.and(digitNames(sudoku.DigitsOf(s.Digits[:2]...))))
	n.sayEscapes(s, s.Cells[size:], digits)
}

func grave(n *narrator, s logic.Step) {
	for c := range sudoku.NumCells {
		n.recalled[c] = n.eliminated(c)
	}
	escapes := marksOf(s.Escapes)
	n.sayOptions(escapes.cells()...)
	n.say("explain.unique.grave", "Candidates", n.candidates(&escapes))
	n.say("explain.unique.grave-fails")
	n.sayEscapes(s, s.Cells, s.Digits)
}

// sayEscapes says what follows from one of the step's escapes being true.
// Partners and digits are the further cells and digits that its variant names.
func (n *narrator) sayEscapes(s logic.Step, partners []sudoku.Cell, digits []sudoku.Digit) {
	escapes := marksOf(s.Escapes)
	cells, extras := escapes.cells(), n.or(digitNames(escapes.digits()))
	if s.Variant == escapesOfOneDigit {
		n.sayOneOf(s.Escapes[0].Digit, cells...)
		return
	}
	n.say("explain.unique.escape", "Cells", n.or(names(cells)), "Digits", extras)
	switch s.Variant {
	case escapesInSubset:
		n.sayOptions(partners...)
		n.say("explain.unique.subset", "Escapes", n.or(names(cells)), "Extras", extras, "Cells", n.and(names(partners)),
			"Digits", n.and(names(digits)), "House", n.house(s.Houses[0]))
	case escapesBesideLink:
		n.sayPlaces(digits[0], s.Houses[0])
		n.say("explain.unique.link", "Digit", digits[0].String(), "Extras", extras)
	}
}
