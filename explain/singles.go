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
	n.say("explain.single.missing", "Digits", n.and(digitNames(n.Rules.Digits()&^sudoku.DigitsOf(c.Digit))))
}

func hiddenSingle(n *narrator, s logic.Step) { n.sayLastPlace(s.Place[0], s.Houses[0], nil) }

// sayLastPlace rules out each other empty cell of h as a place for c's digit.
// Taken are those that this passage has ruled out already.
func (n *narrator) sayLastPlace(c logic.Candidate, h sudoku.House, taken []sudoku.Cell) {
	n.sayRuledOut(c.Digit, h, append(slices.Clip(taken), c.Cell))
	if len(taken) > 0 {
		n.say("explain.single.just-shown", "Cells", n.nor(names(taken)))
	}
	n.say("explain.single.last-place", "House", n.house(h), "Digit", c.Digit.String())
}

// sayRuledOut says that h needs d, and why it is in no empty cell but those spared.
func (n *narrator) sayRuledOut(d sudoku.Digit, h sudoku.House, spared []sudoku.Cell) {
	n.say("explain.single.needs", "House", n.house(h), "Digit", d.String())
	rest := n.sayBlockers(d, without(n.empty(n.cellsOf(h)), spared...))
	if barred := filter(rest, func(c sudoku.Cell) bool { return !n.Rules.Allowed(c).Has(d) }); barred != nil {
		for _, c := range barred {
			n.sayClueOn(sudoku.Allowed, c)
		}
		n.mark(barred...)
		n.say("explain.single.barred", "Cells", n.nor(names(barred)))
		rest = without(rest, barred...)
	}
	if len(rest) > 0 {
		n.mark(rest...)
		if n.marksShown {
			n.say("explain.single.ruled-out", "Cells", n.and(names(rest)))
		} else {
			n.say("explain.single.known", "Cells", n.nor(names(rest)))
		}
	}
}

// sayBlockers says which placed copies of d keep it out of cells, naming few of
// them, and returns the cells that none does.
func (n *narrator) sayBlockers(d sudoku.Digit, cells []sudoku.Cell) []sudoku.Cell {
	copies := filter(everyCell, func(c sudoku.Cell) bool { return n.Grid[c] == d })
	for {
		var blocker sudoku.Cell
		var along sudoku.House
		var blocked []sudoku.Cell
		for _, c := range copies {
			for _, h := range n.Rules.HousesOf(c) {
				if inside := within(cells, n.Rules.CellsOf(h)); len(inside) > len(blocked) {
					blocker, along, blocked = c, h, inside
				}
			}
		}
		if len(blocked) == 0 {
			break
		}
		n.mark(blocker)
		n.say("explain.single.blocker", "House", n.house(along), "Digit", d.String(), "Cell", blocker.String(), "Cells", n.nor(names(blocked)))
		cells = without(cells, blocked...)
	}
	for _, c := range copies {
		if blocked := n.seenBy(c, cells); blocked != nil {
			n.mark(c)
			n.sayTies([]sudoku.Cell{c}, blocked)
			n.say("explain.single.blocker-seen", "Digit", d.String(), "Cell", c.String(), "Cells", n.nor(names(blocked)))
			cells = without(cells, blocked...)
		}
	}
	return cells
}

func nakedSingle(n *narrator, s logic.Step) {
	cell := s.Place[0].Cell
	n.mark(cell)
	var seen sudoku.Digits
	for _, h := range n.Rules.HousesOf(cell) {
		before := seen
		for _, c := range n.cellsOf(h) {
			if d := n.Grid[c]; d != 0 && !seen.Has(d) {
				seen |= sudoku.DigitsOf(d)
				n.mark(c)
			}
		}
		if seen != before {
			n.say("explain.single.taken", "Cell", cell.String(), "Digits", n.nor(digitNames(seen&^before)), "House", n.house(h))
		}
	}
	if n.Rules.Digits()&^n.Rules.Allowed(cell)&^seen != 0 {
		n.sayClueOn(sudoku.Allowed, cell)
	}
	for _, c := range n.Rules.Peers(cell) {
		if d := n.Grid[c]; (n.Rules.Allowed(cell) &^ seen).Has(d) {
			seen |= sudoku.DigitsOf(d)
			n.mark(c)
			n.sayShared("explain.single.taken", cell, c, "Cell", cell.String(), "Digits", d.String(), "Other", c.String())
		}
	}
	switch gone := n.eliminated(cell); {
	case gone != 0 && n.marksShown:
		n.say("explain.single.ruled-out-digits", "Cell", cell.String(), "Digits", n.and(digitNames(gone)))
	case gone != 0:
		n.say("explain.single.known-digits", "Cell", cell.String(), "Digits", n.nor(digitNames(gone)))
	}
	n.say("explain.single.last-digit", "Cell", cell.String())
}

func directIntersection(n *narrator, s logic.Step) {
	intersection(n, s)
	overlap := within(n.empty(n.cellsOf(s.Houses[2])), n.cellsOf(s.Houses[1]))
	n.sayLastPlace(s.Place[0], s.Houses[2], overlap)
}

func directHiddenSubset(n *narrator, s logic.Step) {
	hiddenSubset(n, s)
	n.sayLastPlace(s.Place[0], s.Houses[0], s.Cells)
}

func search(n *narrator, s logic.Step) {
	atCells("search", placedCell)(n, s)
	n.say("explain.search.tried")
}
