package explain

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func openChain(n *narrator, s logic.Step) {
	n.sayChain(s.Chain)
	if len(s.Place) > 0 {
		n.say("explain.chain.reversed")
		return
	}
	first, last := s.Chain[0], s.Chain[len(s.Chain)-1]
	n.say("explain.chain.otherwise", "Digit", first.Digit.String(), "Cells", n.or(names(first.Cells)))
	n.sayEither(s, first, last)
}

func cycle(n *narrator, s logic.Step) {
	n.sayChain(s.Chain)
	first := s.Chain[0]
	n.say("explain.chain.loop", "Digit", first.Digit.String(), "Cell", first.Cells[0].String())
	// Of any fact that holds and any that does not, one names a true candidate.
	unexplained := s.Eliminate
	for distance := 1; distance < len(s.Chain); distance += 2 {
		for i, a := range s.Chain {
			b := s.Chain[(i+distance)%len(s.Chain)]
			rest := filter(unexplained, func(c logic.Candidate) bool { return !n.clashes(c, a) || !n.clashes(c, b) })
			if len(rest) < len(unexplained) {
				n.sayEither(s, a, b)
			}
			unexplained = rest
		}
	}
}

func (n *narrator) clashes(c logic.Candidate, f logic.Fact) bool {
	if c.Digit == f.Digit {
		return n.Rules.Sees(c.Cell, f.Cells[0])
	}
	return c.Cell == f.Cells[0]
}

// sayEither draws the consequence of the candidate of a or that of b being true.
func (n *narrator) sayEither(s logic.Step, a, b logic.Fact) {
	first, second := a.Cells[0], b.Cells[0]
	switch {
	case a.Digit == b.Digit:
		n.sayOneOf(s, a.Digit, slices.Concat(a.Cells, b.Cells))
	case first == second:
		n.say("explain.chain.same-cell", "Cell", first.String(), "Digits", n.or(digitNames(sudoku.DigitsOf(a.Digit, b.Digit))))
	default:
		n.sayShared("explain.chain.crossed", first, second, "Cell", first.String(), "Digit", a.Digit.String(),
			"Other", second.String(), "OtherDigit", b.Digit.String())
	}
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
	clashing := within(s.Groups[1], n.cellsOf(s.Houses[0]))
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

func refutation(n *narrator, s logic.Step) {
	n.sayChain(s.Chain)
	n.say("explain.chain.absurd")
}

func forcingChain(n *narrator, s logic.Step) {
	switch {
	case s.Technique == logic.CellForcingChain || s.Form == 1:
		n.sayOptions(s.Cells[0])
	case s.Technique == logic.HouseForcingChain || s.Form == 2:
		n.sayPlaces(s.Digits[0], s.Houses[0])
	}
	n.sayChain(s.Chain)
	n.say("explain.chain.every-case")
}

// sayChain gives each fact a line.
func (n *narrator) sayChain(chain []logic.Fact) {
	for i, f := range chain {
		n.mark(f.Cells...)
		digit, cell := f.Digit.String(), f.Cells[0].String()
		switch f.Reason {
		case logic.Assumed:
			n.saySuppose(f, i == 0)
		case logic.CellTaken:
			n.say("explain.chain.cell-taken", "Cell", cell, "Digit", digit, "Other", chain[f.From[0]].Digit.String())
		case logic.HouseTaken:
			n.say("explain.chain.house-taken", "Cells", n.nor(names(f.Cells)), "Digit", digit,
				"House", n.house(f.House), "Source", n.or(names(chain[f.From[0]].Cells)))
		case logic.PeerTaken:
			source := chain[f.From[0]].Cells[0]
			n.sayShared("explain.chain.house-taken", source, f.Cells[0], "Cells", cell, "Digit", digit, "Source", source.String())
		case logic.LastDigit:
			n.say("explain.chain.last-digit", "Cell", cell, "Digits", n.options(f.Cells[0]), "Digit", digit)
		case logic.LastPlace:
			n.say("explain.chain.last-place", "House", n.house(f.House), "Digit", digit,
				"Places", n.places(f.Digit, f.House), "Cells", n.or(names(f.Cells)))
		case logic.Contradiction:
			n.say("explain.chain.contradiction", "Cell", cell, "Digit", digit)
		}
	}
}

func (n *narrator) saySuppose(f logic.Fact, first bool) {
	id := "explain.suppose.out"
	if f.Holds {
		id = "explain.suppose.in"
	}
	if !first {
		id += "-instead"
	}
	n.say(id, "Digit", f.Digit.String(), "Cells", n.nor(names(f.Cells)))
}
