package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A chainKind is a set of links, with the names and base ratings of its open chains and its cycles.
type chainKind struct {
	infer                  inferences
	open, cycle            Technique
	openRating, loopRating Rating
}

var chainKinds = []chainKind{
	{inHouses, XChain, XCycle, 66, 65},
	{inCells, XYChain, YCycle, 70, 65},
	{inCells | inHouses, AlternatingChain, AlternatingCycle, 70, 70},
}

// alternatingChains finds, for each candidate, the shortest chains that lead from
// it to its opposite or back to itself.
func alternatingChains(b *board, yield func(Step)) {
	t := new(trail)
	for _, kind := range chainKinds {
		for _, c := range b.among(b.open, sudoku.AllDigits) {
			for _, start := range [...]literal{holding(c.Cell, c.Digit), lacking(c.Cell, c.Digit)} {
				t.follow(b, kind.infer, start, b.longest(kind.loopRating))
				if start.holds() {
					t.cycles(kind, yield)
				}
				if t.clashed && t.weight(t.clash) <= b.longest(kind.openRating) {
					yield(t.openChain(kind))
				}
			}
		}
	}
}

// line returns the literals from the trail's start to l.
func (t *trail) line(l literal) []literal {
	line := make([]literal, t.causes[l].depth, t.causes[l].depth+2)
	for i := range slices.Backward(line) {
		line[i], l = l, t.causes[l].parent
	}
	return line
}

func (t *trail) causeOf(_, l literal) cause { return t.causes[l] }

func (t *trail) openChain(kind chainKind) Step {
	line := t.line(t.clash)
	rating := chainRating(kind.openRating, len(line))
	if t.start.holds() {
		// The ends only name one victim of the chain between them.
		line = line[1 : len(line)-1]
	}
	s := chainStep(kind.open, rating, line, t.causeOf)
	first, last := line[0], line[len(line)-1]
	if first == last.not() {
		s.Place = []Candidate{last.candidate()}
		return s
	}
	s.Eliminate = t.clashing(first).and(t.clashing(last)).list()
	return s
}

// cycles yields the loops that return to the trail's start, which holds.
func (t *trail) cycles(kind chainKind, yield func(Step)) {
	c, d := t.start.cell(), t.start.digit()
	if other, ok := (t.marks[c] &^ (1 << d)).Single(); ok && t.infer&inCells != 0 {
		t.cyclesThrough(lacking(c, other), cause{reason: LastDigit}, kind, yield)
	}
	for _, h := range t.housesOf[c] {
		if other := t.in(h, d).minus(only(c)); other.size() == 1 && t.infer&inHouses != 0 {
			t.cyclesThrough(lacking(other.first(), d), cause{reason: LastPlace, house: h}, kind, yield)
		}
	}
}

// cyclesThrough yields the loops whose last link, for the reason closing, leads from gate to the start.
func (t *trail) cyclesThrough(gate literal, closing cause, kind chainKind, yield func(Step)) {
	for _, rival := range t.clashing(gate).and(t.known[1]).list() {
		end := holding(rival.Cell, rival.Digit)
		if end == t.start || t.weight(end)+1 > t.longest(kind.loopRating) {
			continue
		}
		loop := t.line(end)[1:]
		if slices.Contains(loop, gate) {
			continue
		}
		loop = append(loop, gate, t.start)
		victims := t.cycleVictims(loop)
		if victims == nil {
			continue
		}
		s, last := chainStep(kind.cycle, chainRating(kind.loopRating, len(loop)), loop, t.causeOf), len(loop)-1
		s.Chain[last-1], s.Chain[last] = gate.fact(t.linkCause(end, gate), last-2), t.start.fact(closing, last-1)
		s.Eliminate = victims
		yield(s)
	}
}

// cycleVictims returns the candidates outside the loop's cells that are ruled out
// whichever way it goes. Those inside are left to open chains, as on the scale.
func (b *board) cycleVictims(loop []literal) []Candidate {
	outside := everywhere
	for _, l := range loop {
		outside = outside.minus(only(l.cell()))
	}
	var seen [2]candidateSet
	for _, l := range loop {
		seen[l&1].add(b.peersOf[l.cell()].and(outside), 1<<l.digit())
	}
	return seen[0].and(seen[1]).and(b.places).list()
}

// clashing returns the candidates that cannot be true together with that of l.
func (b *board) clashing(l literal) (rivals candidateSet) {
	rivals.add(only(l.cell()), b.marks[l.cell()])
	rivals[l.digit()] = b.places[l.digit()].and(b.peersOf[l.cell()])
	return rivals
}

// chainStep returns a step that assumes line[0], in which why says how each literal follows from the one before.
func chainStep(t Technique, rating Rating, line []literal, why func(from, to literal) cause) Step {
	s := Step{Technique: t, Rating: rating, Chain: make([]Fact, len(line))}
	var digits sudoku.Digits
	for i, l := range line {
		if i == 0 {
			s.Chain[i] = l.fact(cause{})
		} else {
			s.Chain[i] = l.fact(why(line[i-1], l), i-1)
		}
		if !slices.Contains(s.Cells, l.cell()) {
			s.Cells = append(s.Cells, l.cell())
		}
		digits |= 1 << l.digit()
	}
	s.Digits = slices.Collect(digits.All())
	return s
}
