package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A literal says that a candidate holds, or that it does not.
type literal uint16

const numLiterals = 2 * 9 * int(sudoku.NumCells)

func holding(c sudoku.Cell, d sudoku.Digit) literal { return (literal(c)*9+literal(d)-1)*2 + 1 }
func lacking(c sudoku.Cell, d sudoku.Digit) literal { return holding(c, d).not() }

func (l literal) not() literal         { return l ^ 1 }
func (l literal) holds() bool          { return l&1 != 0 }
func (l literal) cell() sudoku.Cell    { return sudoku.Cell(l / 18) }
func (l literal) digit() sudoku.Digit  { return sudoku.Digit(l/2%9 + 1) }
func (l literal) candidate() Candidate { return Candidate{l.cell(), l.digit()} }

// inferences are those that a trail may draw, beyond one digit to a house.
type inferences uint8

const (
	inCells   inferences = 1 << iota // CellTaken and LastDigit.
	inHouses                         // LastPlace.
	branching                        // What is ruled out stays out, so that inferences combine.
)

// A cause is how a trail reached a literal.
type cause struct {
	parent literal // The last of the literals that it rests on.
	depth  uint16  // The length of the line of parents, itself included.
	reason Reason
	house  sudoku.House // For LastPlace.
}

// A trail holds what follows from one assumption, found breadth first so that
// the proofs are short.
type trail struct {
	*board
	infer   inferences
	start   literal
	known   [2]candidateSet // Those that do not hold, and those that do.
	causes  [numLiterals]cause
	pending []literal // The literals that do not hold, in the order found.

	clashed bool    // Whether the assumption has proved impossible,
	clash   literal // and the literal whose opposite was already known.
}

func (t *trail) knows(l literal) bool { return t.known[l&1].has(l.candidate()) }

// follow draws the consequences of start, in chains of up to about maxDepth
// literals. It stops at a contradiction: any, if its inferences are branching, and
// otherwise only the opposite of start.
func (t *trail) follow(b *board, r inferences, start literal, maxDepth int) {
	t.board, t.infer, t.start, t.clashed = b, r, start, false
	t.known, t.pending = [2]candidateSet{}, t.pending[:0]
	marks, places := b.marks, b.places
	t.reach(start, cause{parent: start, depth: 1})
	for i := 0; i < len(t.pending) && !t.clashed; i++ {
		l := t.pending[i]
		c, d, depth := l.cell(), l.digit(), t.causes[l].depth+1
		if int(depth) > maxDepth {
			return
		}
		digitsLeft, placesLeft := marks[c]&^(1<<d), places[d].minus(only(c))
		if r&branching != 0 {
			marks[c], places[d] = digitsLeft, placesLeft
		}
		if last, ok := digitsLeft.Single(); ok && r&inCells != 0 {
			t.reach(holding(c, last), cause{l, depth, LastDigit, 0})
		}
		if r&inHouses == 0 {
			continue
		}
		for _, h := range t.housesOf[c] {
			if left := placesLeft.and(t.cellsOf[h]); left.size() == 1 {
				t.reach(holding(left.first(), d), cause{l, depth, LastPlace, h})
			}
		}
	}
}

// reach records l, and if it holds, all that it rules out.
func (t *trail) reach(l literal, why cause) {
	if t.clashed || t.knows(l) {
		return
	}
	t.causes[l] = why
	if t.knows(l.not()) && (t.infer&branching != 0 || l == t.start.not()) {
		t.clashed, t.clash = true, l
		return
	}
	c, d := l.cell(), l.digit()
	t.known[l&1][d] = t.known[l&1][d].with(c)
	if !l.holds() {
		t.pending = append(t.pending, l)
		return
	}
	if t.infer&inCells != 0 {
		for other := range (t.marks[c] &^ (1 << d)).All() {
			t.reach(lacking(c, other), cause{l, why.depth + 1, CellTaken, 0})
		}
	}
	for _, h := range t.housesOf[c] {
		for peer := range t.in(h, d).minus(t.known[0][d].with(c)).all() {
			t.reach(lacking(peer, d), cause{l, why.depth + 1, HouseTaken, h})
		}
	}
	for peer := range t.places[d].and(t.peersOf[c]).minus(t.known[0][d]).all() {
		t.reach(lacking(peer, d), cause{l, why.depth + 1, PeerTaken, 0})
	}
}

// parents yields the literals that l rests on.
func (t *trail) parents(l literal, yield func(literal)) {
	c, d := l.cell(), l.digit()
	switch why := t.causes[l]; why.reason {
	case LastDigit:
		for other := range (t.marks[c] &^ (1 << d)).All() {
			yield(lacking(c, other))
		}
	case LastPlace:
		for other := range t.in(why.house, d).minus(only(c)).all() {
			yield(lacking(other, d))
		}
	case CellTaken, HouseTaken, PeerTaken:
		yield(why.parent)
	}
}

// weight returns the number of literals in the proof of l.
func (t *trail) weight(l literal) int {
	if t.infer&branching == 0 {
		return int(t.causes[l].depth)
	}
	var counted [numLiterals]bool
	return t.count(l, &counted)
}

func (t *trail) count(l literal, counted *[numLiterals]bool) int {
	if counted[l] {
		return 0
	}
	counted[l] = true
	n := 1
	t.parents(l, func(parent literal) { n += t.count(parent, counted) })
	return n
}

// prove adds l to a chain, after all that it rests on, and returns where it
// stands. At holds where each literal of the chain's present branch does.
func (t *trail) prove(l literal, chain *[]Fact, at map[literal]int) int {
	if _, proved := at[l]; !proved {
		var from []int
		t.parents(l, func(parent literal) { from = append(from, t.prove(parent, chain, at)) })
		at[l], *chain = len(*chain), append(*chain, l.fact(t.causes[l], from...))
	}
	return at[l]
}

func (l literal) fact(why cause, from ...int) Fact {
	return Fact{Holds: l.holds(), Digit: l.digit(), Cells: []sudoku.Cell{l.cell()}, Reason: why.reason, House: why.house, From: from}
}

// lengthLimits are the scale's thresholds: a proof of n literals gains a tenth
// for each that n-2 exceeds.
var lengthLimits = [...]int{4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512}

// chainRating rates a proof of n literals.
func chainRating(base Rating, n int) Rating {
	exceeded, _ := slices.BinarySearch(lengthLimits[:], n-2)
	return base + Rating(exceeded)
}

// longest returns the most literals that a proof can have and still be wanted.
func (b *board) longest(base Rating) int {
	switch spare := int(b.ceiling - base); {
	case spare < 0:
		return 0
	case spare < len(lengthLimits):
		return lengthLimits[spare] + 2
	default:
		return numLiterals
	}
}
