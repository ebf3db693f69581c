package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func intersection(n *narrator, s logic.Step) {
	d, from, to := s.Digits[0], s.Houses[0], s.Houses[1]
	n.sayRuledOut(d, from, s.Cells)
	n.mark(s.Cells...)
	n.say("explain.pattern.intersection", "Digit", d.String(), "Cells", n.or(names(s.Cells)), "House", n.house(to))
}

func nakedSubset(n *narrator, s logic.Step) {
	n.sayOptions(s.Cells...)
	n.say("explain.pattern.naked", "Digits", n.and(names(s.Digits)), "House", n.house(s.Houses[0]))
}

func hiddenSubset(n *narrator, s logic.Step) {
	for _, d := range s.Digits {
		n.sayPlaces(d, s.Houses[0])
	}
	n.say("explain.pattern.hidden", "Digits", n.and(names(s.Digits)), "Cells", n.and(names(s.Cells)))
}

func fish(n *narrator, s logic.Step) {
	d, base, cover := s.Digits[0], baseHouses(s), coverHouses(s)
	for _, h := range base {
		n.sayPlaces(d, h)
	}
	n.say("explain.pattern.fish", "Digit", d.String(), "Base", n.houses(base), "Cover", n.houses(cover))
}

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

func smallWing(n *narrator, s logic.Step) {
	pivot, wings, z := s.Cells[0], s.Cells[1:], s.Digits[2]
	n.sayOptions(s.Cells...)
	for i, wing := range wings {
		n.sayShared("explain.wing.forces", pivot, wing, "Pivot", pivot.String(), "Digit", s.Digits[i].String(),
			"Wing", wing.String(), "Forced", z.String())
	}
	if s.Technique == logic.XYZWing {
		n.say("explain.wing.itself", "Pivot", pivot.String(), "Digit", z.String())
	}
	n.sayOneOf(s, z, n.left.having(z, s.Cells))
}

func largeWing(n *narrator, s logic.Step) {
	pivot, rest, x, z := s.Cells[0], s.Cells[1:], s.Digits[0], s.Digits[1]
	n.sayOptions(s.Cells...)
	sayLocked := func(d sudoku.Digit) {
		n.sayTies(s.Cells[:1], n.left.having(d, rest))
		n.say("explain.wing.locks", "Pivot", pivot.String(), "Digit", d.String(), "Seen", n.nor(names(n.left.having(d, rest))),
			"Cells", n.and(names(rest)), "House", n.house(s.Houses[0]),
			"Digits", n.and(digitNames(sudoku.DigitsOf(s.Digits...)&^sudoku.DigitsOf(d))))
	}
	sayLocked(x)
	if s.Form == 1 {
		n.say("explain.wing.itself", "Pivot", pivot.String(), "Digit", z.String())
	} else {
		sayLocked(z)
	}
	for d := range marksOf(s.Eliminate).digits().All() {
		n.sayOneOf(s, d, n.left.having(d, s.Cells))
	}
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

// alignedCells returns the base cells of an aligned exclusion, and its witnesses.
func alignedCells(s logic.Step) (base, witnesses []sudoku.Cell) {
	if s.Technique == logic.AlignedPair {
		return s.Cells[:2], s.Cells[2:]
	}
	return s.Cells[:3], s.Cells[3:]
}

func aligned(n *narrator, s logic.Step) {
	base, witnesses := alignedCells(s)
	n.sayOptions(s.Cells...)
	n.sayTies(base, witnesses)
	n.say(n.orSeen("explain.aligned.witnesses"), "Base", n.and(names(base)), "Witnesses", n.and(names(witnesses)))
	for i, c := range s.Eliminate {
		n.saySuppose(logic.Fact{Holds: true, Digit: c.Digit, Cells: []sudoku.Cell{c.Cell}}, i == 0)
		n.sayDeadEnds([]logic.Candidate{c}, without(base, c.Cell), witnesses)
	}
	n.say("explain.aligned.none")
}

// sayDeadEnds shows why each way to go on from chosen and fill the open cells fails.
func (n *narrator) sayDeadEnds(chosen []logic.Candidate, open, witnesses []sudoku.Cell) {
	used := marksOf(chosen)
	emptied := slices.IndexFunc(witnesses, func(c sudoku.Cell) bool { return n.left[c]&^used.digits() == 0 })
	if emptied >= 0 {
		n.say("explain.aligned.empties", "Candidates", n.and(n.groups(used)), "Cell", witnesses[emptied].String())
		return
	}
	if len(open) == 0 {
		return
	}
	cell := open[0]
	for d := range n.left[cell].All() {
		if i := slices.IndexFunc(chosen, func(c logic.Candidate) bool { return c.Digit == d && n.Rules.Sees(c.Cell, cell) }); i >= 0 {
			other := chosen[i].Cell
			n.sayShared("explain.aligned.repeats", cell, other, "Cell", cell.String(), "Other", other.String(), "Digit", d.String())
			continue
		}
		n.sayDeadEnds(append(slices.Clip(chosen), logic.Candidate{Cell: cell, Digit: d}), open[1:], witnesses)
	}
}
