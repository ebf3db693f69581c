package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// This file teaches the techniques that players know by name but the rating scale lacks.

func finnedFish(n *narrator, s logic.Step) {
	d, base, cover, fins := s.Digits[0], baseHouses(s), coverHouses(s), s.Groups[0]
	for _, h := range base {
		n.sayPlaces(d, h)
	}
	digit, box := d.String(), n.house(n.Rules.HousesOf(fins[0])[sudoku.Box])
	n.say("explain.fin.apart", "Fins", n.and(names(fins)), "Cover", n.houses(cover))
	n.say("explain.fin.false", "Digit", digit, "Fins", n.nor(names(fins)), "Base", n.houses(base))
	n.say("explain.fin.true", "Digit", digit, "Fins", n.or(names(fins)), "Box", box)
	n.say("explain.fin.either", "Digit", digit, "Box", box)
}

func emptyRectangle(n *narrator, s logic.Step) {
	d, line, box := s.Digits[0], s.Houses[0], s.Houses[1]
	start, joint, near, far := s.Chain[0].Cells[0], s.Chain[1].Cells[0], s.Chain[2], s.Chain[3].Cells
	n.sayPlaces(d, line)
	n.sayPlaces(d, box)
	n.say("explain.pattern.empty-rectangle", "Cell", joint.String(), "Digit", d.String(), "Line", n.house(near.House),
		"Box", n.house(box), "Cells", n.or(names(far)))
	n.say("explain.wing.itself", "Pivot", start.String(), "Digit", d.String())
	n.sayOneOf(s, d, append([]sudoku.Cell{start}, far...))
}

func wWing(n *narrator, s logic.Step) {
	x, z := s.Digits[0], s.Digits[1]
	wings, ends := []sudoku.Cell{s.Cells[0], s.Cells[3]}, s.Cells[1:3]
	n.sayOptions(wings...)
	n.sayPlaces(x, s.Houses[0])
	for i, end := range ends {
		n.sayShared("explain.wing.forces", end, wings[i], "Pivot", end.String(), "Digit", x.String(),
			"Wing", wings[i].String(), "Forced", z.String())
	}
	n.sayOneOf(s, z, wings)
}

func remotePairs(n *narrator, s logic.Step) {
	n.sayOptions(s.Cells...)
	n.sayTies(s.Groups[0], s.Groups[1])
	n.say(n.orSeen("explain.colour.pairs"), "Chain", n.inTurn(names(s.Cells)),
		"First", n.and(names(s.Groups[0])), "Second", n.and(names(s.Groups[1])))
	n.sayBothSeen(s)
}

func colouring(n *narrator, s logic.Step) {
	digit := s.Digits[0].String()
	for _, f := range s.Chain[1:] {
		n.sayPlaces(f.Digit, f.House)
	}
	n.say("explain.colour.either", "Digit", digit, "First", n.and(names(s.Groups[0])), "Second", n.and(names(s.Groups[1])))
	if s.Form == 1 {
		n.sayBothSeen(s)
		return
	}
	clashing := filter(s.Groups[1], func(c sudoku.Cell) bool { return slices.Contains(n.cellsOf(s.Houses[0]), c) })
	n.say("explain.aligned.repeats", "Cell", clashing[0].String(), "Other", clashing[1].String(), "Digit", digit, "House", n.house(s.Houses[0]))
	n.say("explain.colour.wrong")
}

// sayBothSeen names, for each cell that loses a candidate, a cell of each group that it sees.
func (n *narrator) sayBothSeen(s logic.Step) {
	gone := marksOf(s.Eliminate)
	for _, c := range gone.cells() {
		n.sayTarget(c, n.nor(digitNames(gone[c])), n.seenBy(c, s.Groups[0])[0], n.seenBy(c, s.Groups[1])[0])
	}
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

func almostLockedSets(n *narrator, s logic.Step) {
	for i, set := range s.Groups {
		n.mark(set...)
		var digits sudoku.Digits
		for _, c := range set {
			digits |= n.left[c]
			n.recalled[c] |= n.eliminated(c)
		}
		n.say("explain.als.set", "Cells", n.and(n.withMarks(set)), "House", n.house(s.Houses[i]), "Digits", n.and(digitNames(digits)))
	}
	links := s.Digits[:s.Form]
	for _, d := range links {
		n.sayTies(n.left.having(d, s.Groups[0]), n.left.having(d, s.Groups[1]))
		n.say("explain.als.link", "Digit", d.String(),
			"First", n.or(names(n.left.having(d, s.Groups[0]))), "Second", n.nor(names(n.left.having(d, s.Groups[1]))))
	}
	if s.Form == 1 {
		n.say("explain.als.single", "Digit", links[0].String())
	} else {
		n.say("explain.als.double", "Digits", n.and(names(links)))
	}
	for d := range marksOf(s.Eliminate).digits().All() {
		sets := s.Groups
		if s.Form == 1 || slices.Contains(links, d) {
			sets = [][]sudoku.Cell{s.Cells}
		}
		for _, set := range sets {
			if places := n.left.having(d, set); len(places) > 0 && len(n.losers(s, d, places)) > 0 {
				n.sayOneOf(s, d, places)
			}
		}
	}
}

func search(n *narrator, s logic.Step) {
	atCells("search", placedCell)(n, s)
	n.say("explain.search.tried")
}
