package sudoku

import (
	"math/bits"
	"slices"
)

// A ConstraintKind is one of the five ways in which a clue limits digits.
type ConstraintKind uint8

// The kinds of constraint.
const (
	Allowed  ConstraintKind = iota // Its one cell holds one of Digits.
	Distinct                       // Its cells differ, and hold one of Sets if there are any.
	Pair                           // Its two cells' digits stand in Relation.
	Sum                            // Its cells' digits, times their Weights, add up to Total.
	Sequence                       // Automaton accepts its cells' digits, in order.
)

// A Constraint is one thing that a clue demands. Solvers and hints know these, and no kind of clue.
type Constraint struct {
	Kind  ConstraintKind
	Clue  int    // Its clue's index in [Rules.Clues].
	Cells []Cell // No cell stands twice, but in a Sequence.

	Digits    Digits
	Sets      []Digits
	Relation  Relation
	Weights   []int // One for each cell, and none zero.
	Total     int
	Automaton *Automaton
	Addends   []Digits // If a Sequence adds up a stretch of its cells: the sets that the stretch may hold, for hints to show.
	score     scorer   // For a Sequence.
}

// A scorer scores a sequence digit by digit. Its memory of the digits so far starts as 0.
type scorer func(memory, d int) (next, points int)

// Score returns the points of digit d at a place in the Cells of a Sum or a Sequence, and what to remember
// at the next place. The memory starts as 0. Digits that obey the houses meet k if they score its Total.
func (k *Constraint) Score(place, memory int, d Digit) (next, points int) {
	if k.Kind == Sum {
		return 0, k.Weights[place] * int(d)
	}
	return k.score(memory, int(d))
}

// A Relation gives, for each digit in a pair's first cell, the digits that the second may hold.
type Relation [10]Digits

// An Automaton reads digits one by one, starting in state 0.
type Automaton struct {
	Next    [][10]int16 // By state and digit: the next state, or -1 to reject.
	Accepts []bool      // By state: whether the digits may end there.
}

// Narrow removes the candidates of k's cells that cannot meet k, where a filled
// cell's candidates are its one digit. It reports false if a cell has none left.
//
// It is the plain way, not the solver's fast one. It knows nothing of houses or
// other constraints, and narrows a Sum only by the least and the most that the other cells add.
func (k *Constraint) Narrow(candidates *[NumCells]Digits) bool {
	switch k.Kind {
	case Allowed:
		candidates[k.Cells[0]] &= k.Digits
	case Distinct:
		k.narrowDistinct(candidates)
	case Pair:
		var first, second Digits
		for d := range candidates[k.Cells[0]].All() {
			if partners := k.Relation[d] & candidates[k.Cells[1]]; partners != 0 {
				first, second = first|1<<d, second|partners
			}
		}
		candidates[k.Cells[0]], candidates[k.Cells[1]] = first, second
	case Sum:
		k.narrowSum(candidates)
	case Sequence:
		narrowPaths(k.Cells, candidates, len(k.Automaton.Next),
			func(state int, d Digit) int { return int(k.Automaton.Next[state][d]) },
			func(state int) bool { return k.Automaton.Accepts[state] })
	}
	return !slices.ContainsFunc(k.Cells, func(c Cell) bool { return candidates[c] == 0 })
}

// narrowDistinct reads the cells as a sequence whose state is the digits used so far.
func (k *Constraint) narrowDistinct(candidates *[NumCells]Digits) {
	narrowPaths(k.Cells, candidates, 512,
		func(used int, d Digit) int {
			if bit := 1 << (d - 1); used&bit == 0 {
				return used | bit
			}
			return -1
		},
		func(used int) bool { return k.Sets == nil || slices.Contains(k.Sets, Digits(used<<1)) })
}

// narrowPaths keeps the candidates that lie on a path from state 0 to an accepted state, with a digit for each cell.
func narrowPaths(cells []Cell, candidates *[NumCells]Digits, states int, next func(int, Digit) int, accepts func(int) bool) {
	reached, starts := append(make([]int, 0, 64), 0), append(make([]int, 0, 12), 0, 1) // Layer i is reached[starts[i]:starts[i+1]].
	stamps := make([]int16, 2*states)                                                  // By state: its latest layer, or for the way back, its earliest live one.
	for i, c := range cells {
		for _, state := range reached[starts[i]:] {
			for d := range candidates[c].All() {
				if to := next(state, d); to >= 0 && stamps[to] != int16(i+1) {
					stamps[to], reached = int16(i+1), append(reached, to)
				}
			}
		}
		starts = append(starts, len(reached))
	}
	live, earlier := stamps[:states], stamps[states:]
	clear(live)
	for _, state := range reached[starts[len(cells)]:] {
		if accepts(state) {
			live[state] = int16(len(cells) + 1)
		}
	}
	for i, c := range slices.Backward(cells) {
		var kept Digits
		for _, state := range reached[starts[i]:starts[i+1]] {
			for d := range candidates[c].All() {
				if to := next(state, d); to >= 0 && live[to] == int16(i+2) {
					kept, earlier[state] = kept|1<<d, int16(i+1)
				}
			}
		}
		candidates[c], live, earlier = kept, earlier, live
	}
}

func (k *Constraint) narrowSum(candidates *[NumCells]Digits) {
	span := func(i int) (least, most int) {
		set := uint16(candidates[k.Cells[i]])
		low, high := k.Weights[i]*bits.TrailingZeros16(set), k.Weights[i]*(bits.Len16(set)-1)
		return min(low, high), max(low, high)
	}
	var least, most int
	for i := range k.Cells {
		low, high := span(i)
		least, most = least+low, most+high
	}
	for i, c := range k.Cells {
		low, high := span(i)
		for d := range candidates[c].All() {
			if own := k.Weights[i] * int(d); least-low+own > k.Total || most-high+own < k.Total {
				candidates[c] &^= 1 << d
			}
		}
	}
}

// metBy reports whether the digits of g leave a way to meet k, on a board of a size.
func (k *Constraint) metBy(g *Grid, size int) bool {
	var candidates [NumCells]Digits
	placed, filled := Digits(0), 0
	for _, c := range k.Cells {
		if candidates[c] = digitsUpTo(size); g[c] != 0 {
			candidates[c] &= 1 << g[c]
			placed, filled = placed|candidates[c], filled+1
		}
	}
	if k.Kind == Distinct { // An empty cell can take any digit, so only the placed ones matter.
		return placed.Len() == filled && (k.Sets == nil || slices.ContainsFunc(k.Sets, func(set Digits) bool { return set&placed == placed }))
	}
	return k.Narrow(&candidates)
}

// A Breach is a rule that some digits break, whatever the empty cells come to hold.
type Breach struct {
	Cells    []Cell // The two that hold a repeated digit, the one that holds a digit too high, or all of a constraint's.
	Repeated Digit  // The digit that two peers hold, or 0 for any other breach.
	Clue     *Clue  // The clue that is broken. Nil for a repeat in a house, and for a digit that the board has no place for.
	House    House  // Where the digit repeats, if Clue is nil.
}

// String describes the breach, as in "two 5s in row C (C3 and C7)".
func (b Breach) String() string {
	switch {
	case b.Clue != nil:
		return "the " + b.Clue.String() + " is broken"
	case b.Repeated != 0:
		return Clash{Digit: b.Repeated, House: b.House, Cells: [2]Cell(b.Cells)}.String()
	}
	return "the board has no place for the digit in " + b.Cells[0].String()
}

// Breach returns the first rule that g breaks, if there is one.
func (r Rules) Breach(g Grid) (Breach, bool) {
	for c := range NumCells {
		if breach, found := r.BreachAt(g, c); found {
			return breach, true
		}
	}
	return Breach{}, false
}

// BreachAt returns the first broken rule of g that the digit in c has a part in, if there is one.
func (r Rules) BreachAt(g Grid, c Cell) (Breach, bool) {
	if g[c] == 0 {
		return Breach{}, false
	}
	if !r.Has(c) || !r.Digits().Has(g[c]) {
		return Breach{Cells: []Cell{c}}, true
	}
	repeat := func(cells []Cell) (Breach, bool) {
		for _, other := range cells {
			if other != c && g[other] == g[c] {
				return Breach{Cells: []Cell{min(c, other), max(c, other)}, Repeated: g[c]}, true
			}
		}
		return Breach{}, false
	}
	for _, h := range r.HousesOf(c) {
		if breach, found := repeat(r.CellsOf(h)); found {
			breach.House = h
			return breach, true
		}
	}
	for i := range r.Constraints() {
		k := &r.Constraints()[i]
		if !slices.Contains(k.Cells, c) || k.metBy(&g, r.Size()) {
			continue
		}
		breach, found := repeat(k.Cells)
		if !found || k.Kind != Distinct {
			breach = Breach{Cells: k.Cells}
		}
		breach.Clue = &r.Clues()[k.Clue]
		return breach, true
	}
	return Breach{}, false
}
