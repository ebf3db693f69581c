package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func fullHouse(n *narrator, s logic.Step) {
	c := s.Place[0]
	n.mark(c.Cell)
	n.say("explain.single.full-house", "House", n.house(s.Houses[0]), "Cell", c.Cell.String())
	n.say("explain.single.missing", "Digits", n.and(digitNames(sudoku.AllDigits&^sudoku.DigitsOf(c.Digit))))
}

func hiddenSingle(n *narrator, s logic.Step) { n.sayLastPlace(s.Place[0], s.Houses[0]) }

// sayLastPlace rules out each other empty cell of h as a place for c's digit.
func (n *narrator) sayLastPlace(c logic.Candidate, h sudoku.House) {
	n.say("explain.single.needs", "House", n.house(h), "Digit", c.Digit.String())
	if rest := n.sayBlockers(c.Digit, without(n.emptyCells(h), c.Cell)); len(rest) > 0 {
		n.mark(rest...)
		n.say("explain.single.known", "Digit", c.Digit.String(), "Cells", n.nor(names(rest)))
	}
	n.say("explain.single.last-place", "House", n.house(h), "Digit", c.Digit.String())
}

// sayBlockers says which placed copies of d keep it out of cells, naming few of
// them, and returns the cells that none does.
func (n *narrator) sayBlockers(d sudoku.Digit, cells []sudoku.Cell) []sudoku.Cell {
	for {
		var blocker sudoku.Cell
		var along sudoku.House
		var blocked []sudoku.Cell
		for _, c := range filter(everyCell, func(c sudoku.Cell) bool { return n.grid[c] == d }) {
			for kind, h := range c.Houses() {
				within := filter(cells, func(other sudoku.Cell) bool { return other.Houses()[kind] == h })
				if len(within) > len(blocked) {
					blocker, along, blocked = c, h, within
				}
			}
		}
		if len(blocked) == 0 {
			return cells
		}
		n.mark(blocker)
		n.say("explain.single.blocker", "House", n.house(along), "Digit", d.String(), "Cell", blocker.String(), "Cells", n.nor(names(blocked)))
		cells = without(cells, blocked...)
	}
}

func nakedSingle(n *narrator, s logic.Step) {
	cell := s.Place[0].Cell
	n.mark(cell)
	var seen sudoku.Digits
	for _, h := range cell.Houses() {
		before := seen
		for _, c := range h.Cells() {
			if d := n.grid[c]; d != 0 && !seen.Has(d) {
				seen |= sudoku.DigitsOf(d)
				n.mark(c)
			}
		}
		if seen != before {
			n.say("explain.single.taken", "Cell", cell.String(), "Digits", n.nor(digitNames(seen&^before)), "House", n.house(h))
		}
	}
	if gone := n.eliminated(cell); gone != 0 {
		n.say("explain.single.known-digits", "Cell", cell.String(), "Digits", n.nor(digitNames(gone)))
	}
	n.say("explain.single.last-digit", "Cell", cell.String())
}

func directIntersection(n *narrator, s logic.Step) {
	intersection(n, s)
	c, line, last := s.Place[0], cellsOf(s.Houses[1]), s.Houses[2]
	var gone marks
	for _, other := range n.left.having(c.Digit, cellsOf(last)) {
		if slices.Contains(line, other) {
			gone[other] = sudoku.DigitsOf(c.Digit)
		}
	}
	n.say("explain.eliminate", "Candidates", n.candidates(&gone))
	n.sayLastPlace(c, last)
}

func directHiddenSubset(n *narrator, s logic.Step) {
	hiddenSubset(n, s)
	n.sayLastPlace(s.Place[0], s.Houses[0])
}
