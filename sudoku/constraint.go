package sudoku

import "slices"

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

// Narrow keeps those candidates of a Sequence's cells that are part of some digits that it accepts,
// and reports whether there are any. A filled cell's candidates are its one digit.
// It is the plain way, not the solver's fast one, and knows nothing of houses.
func (k *Constraint) Narrow(candidates *[NumCells]Digits) bool {
	type verdict struct{ known, accepted bool }
	a, kept := k.Automaton, make([]Digits, len(k.Cells))
	verdicts := make([]verdict, len(k.Cells)*len(a.Next))
	var accepts func(place, state int) bool // Whether some digits from a place on lead from a state to the end.
	accepts = func(place, state int) bool {
		if place == len(k.Cells) {
			return a.Accepts[state]
		}
		v := &verdicts[place*len(a.Next)+state]
		if !v.known {
			v.known = true
			for d := range candidates[k.Cells[place]].All() {
				if next := int(a.Next[state][d]); next >= 0 && accepts(place+1, next) {
					v.accepted, kept[place] = true, kept[place]|1<<d
				}
			}
		}
		return v.accepted
	}
	accepts(0, 0)
	for place, c := range k.Cells {
		candidates[c] &= kept[place]
	}
	return !slices.ContainsFunc(k.Cells, func(c Cell) bool { return candidates[c] == 0 })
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
		if candidates[c] == 0 {
			return false
		}
	}
	switch k.Kind {
	case Allowed:
		return candidates[k.Cells[0]]&k.Digits != 0
	case Distinct: // An empty cell can take any digit, so only the placed ones matter.
		return placed.Len() == filled && (k.Sets == nil || slices.ContainsFunc(k.Sets, func(set Digits) bool { return set&placed == placed }))
	case Pair:
		var partners Digits
		for d := range candidates[k.Cells[0]].All() {
			partners |= k.Relation[d]
		}
		return partners&candidates[k.Cells[1]] != 0
	case Sum:
		least, most, step := 0, 0, 1 // If one cell is empty, the sum goes in steps of its weight.
		for i, c := range k.Cells {
			low, high := k.Weights[i]*int(candidates[c].Lowest()), k.Weights[i]*int(candidates[c].Highest())
			if least, most = least+min(low, high), most+max(low, high); g[c] == 0 && filled == len(k.Cells)-1 {
				step = k.Weights[i]
			}
		}
		return least <= k.Total && k.Total <= most && (k.Total-least)%step == 0
	default:
		return k.Narrow(&candidates)
	}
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
