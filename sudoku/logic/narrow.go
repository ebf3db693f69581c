package logic

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// This file does the arithmetic of demands. Each function removes options that
// cannot meet one, and leaves some cell with none if nothing can.

// options are the digits that cells may hold. A filled cell has its one digit.
type options = [sudoku.NumCells]sudoku.Digits

// optionsOf returns those of d's cells: their candidates or, without marks, all that d's own digits leave.
func (b *board) optionsOf(d *Demand, marks bool) (o options) {
	for _, c := range d.Cells {
		switch {
		case b.grid[c] != 0:
			o[c] = 1 << b.grid[c]
		case marks:
			o[c] = b.marks[c]
		default:
			o[c] = b.rules.Digits()
			for peer := range d.cells.and(b.peersOf[c]).minus(b.open).all() {
				o[c] &^= 1 << b.grid[peer]
			}
		}
	}
	return o
}

// partners returns the digits that the other cell of a pair may hold while from holds one of digits.
func (l *layout) partners(d *Demand, from sudoku.Cell, digits sudoku.Digits) (found sudoku.Digits) {
	apart := l.peersOf[d.Cells[0]].has(d.Cells[1])
	for x := range l.rules.Digits().All() {
		related := d.Relation[x]
		if apart {
			related &^= 1 << x
		}
		if from == d.Cells[0] && digits.Has(x) {
			found |= related
		} else if from == d.Cells[1] && digits&related != 0 {
			found |= 1 << x
		}
	}
	return found
}

// narrowRising carries the least digit up a line, and the most down it.
func (l *layout) narrowRising(d *Demand, o *options) {
	gap := func(i int) sudoku.Digit { // Between the cell at i and the one before.
		if d.Relation[1].Has(1) && !l.peersOf[d.Cells[i]].has(d.Cells[i-1]) {
			return 0
		}
		return 1
	}
	for i := 1; i < len(d.Cells); i++ {
		o[d.Cells[i]] &^= 1<<(o[d.Cells[i-1]].Lowest()+gap(i)) - 1
	}
	for i := len(d.Cells) - 1; i > 0 && o[d.Cells[i]] != 0; i-- {
		o[d.Cells[i-1]] &= 2<<(o[d.Cells[i]].Highest()-gap(i)) - 1
	}
}

// An arrangement puts the sets of a demand into its cells.
type arrangement struct {
	cells   []sudoku.Cell
	partOf  *[16]uint64
	options *options
	seen    [512]int8 // By half the digits used: 1 if the other cells can then be filled, -1 if not.
	kept    [9]sudoku.Digits
	needed  sudoku.Digits // The digits of every set that fits.
}

// narrowSets keeps the options that some arrangement of one of d.Sets has.
func narrowSets(d *Demand, o *options) (a arrangement) {
	a = arrangement{cells: d.Cells, partOf: &d.partOf, options: o, needed: sudoku.AllDigits}
	a.from(0, 0)
	for i, c := range d.Cells {
		o[c] = a.kept[i]
	}
	a.options = nil
	return a
}

func (a *arrangement) fits(set sudoku.Digits) bool { return a.seen[set/2] > 0 }

// from reports whether the cells from i on can be filled, once those before have used some digits.
func (a *arrangement) from(i int, used sudoku.Digits) bool {
	if a.seen[used/2] != 0 {
		return a.fits(used)
	}
	if i == len(a.cells) {
		a.seen[used/2], a.needed = 1, a.needed&used
		return true
	}
	a.seen[used/2] = -1
	for rest := a.options[a.cells[i]] &^ used; rest != 0; rest &= rest - 1 {
		if digit := rest & -rest; a.partOf[(used|digit)/64]>>((used|digit)%64)&1 != 0 && a.from(i+1, used|digit) {
			a.seen[used/2], a.kept[i] = 1, a.kept[i]|digit
		}
	}
	return a.fits(used)
}

// Bound returns a total that a Sum cannot fall below while its cells keep to some options, or for sign -1
// cannot exceed. Cells of one weight that all see each other take different digits, so three in a box
// are at least 1 + 2 + 3. Unless digits is nil, it gets the digit that was counted for each of Cells.
func (d *Demand) Bound(o *[sudoku.NumCells]sudoku.Digits, sign int, digits []sudoku.Digit) (total int) {
	for _, group := range d.groups {
		var pool sudoku.Digits
		for _, i := range group {
			if options := o[d.Cells[i]]; options.Len() > 1 {
				pool |= options
			}
		}
		for _, i := range group {
			options, w := o[d.Cells[i]], d.Weights[i]
			digit := options.Lowest()
			if w*sign < 0 {
				digit = options.Highest()
			}
			if free := pool >> digit << digit; options.Len() > 1 && w*sign > 0 && free != 0 {
				digit = free.Lowest()
			} else if free := pool & (2<<digit - 1); options.Len() > 1 && w*sign < 0 && free != 0 {
				digit = free.Highest()
			}
			pool &^= 1 << digit
			total += w * int(digit)
			if digits != nil {
				digits[i] = digit
			}
		}
	}
	return total
}

// narrowSum removes each cell's candidates that are too low or too high for the sum.
func (b *board) narrowSum(d *Demand, o *options) {
	if slices.ContainsFunc(d.Cells, func(c sudoku.Cell) bool { return o[c] == 0 }) {
		return
	}
	before := *o
	for _, sign := range [...]int{1, -1} {
		// Most sums have so much to spare that no one digit can use it up.
		spare := sign * (d.Total - d.Bound(&before, sign, nil))
		for i, c := range d.Cells {
			if spare >= max(d.Weights[i], -d.Weights[i])*int(before[c].Highest()-before[c].Lowest()) {
				continue
			}
			for left := b.marks[c]; left != 0; {
				digit := left.Lowest()
				if d.Weights[i]*sign > 0 {
					digit = left.Highest()
				}
				with := before
				for j, other := range d.Cells {
					if d.Weights[j] == d.Weights[i] && b.peersOf[c].has(other) {
						with[other] = cmp.Or(with[other]&^(1<<digit), with[other])
					}
				}
				with[c] = 1 << digit
				if sign*d.Bound(&with, sign, nil) <= sign*d.Total {
					break
				}
				o[c], left = o[c]&^(1<<digit), left&^(1<<digit)
			}
		}
	}
}

// A census goes through the ways to fill a demand's cells.
type census struct {
	*layout
	demand  *Demand
	options options
	budget  int // How many more digits it may try.

	way    [sudoku.NumCells]sudoku.Digit // By place in the demand.
	holds  [10]cellSet                   // By digit: the cells that hold it in way.
	rest   [sudoku.NumCells + 1][2]int   // For a sum: the least and the most that the cells from each place on can add.
	kept   options
	needed sudoku.Digits // The digits of every way.
	count  int
	listed [mostListed][sudoku.NumCells]sudoku.Digit
}

// mostListed is the most ways that a step lists.
const mostListed = 8

// narrowWays keeps the options that some way to fill d's cells has, in which
// peers differ. It gives up, and reports false, once it has tried more digits than budget.
func (n *census) narrowWays(l *layout, d *Demand, o *options, budget int) bool {
	if len(d.Cells) > len(n.way) { // A line may cross itself without end.
		return false
	}
	n.layout, n.demand, n.options, n.budget = l, d, *o, budget
	n.kept, n.needed, n.count, n.rest[len(d.Cells)] = options{}, sudoku.AllDigits, 0, [2]int{}
	for i, w := range slices.Backward(d.Weights) {
		low, high := w*int(o[d.Cells[i]].Lowest()), w*int(o[d.Cells[i]].Highest())
		n.rest[i] = [2]int{n.rest[i+1][0] + min(low, high), n.rest[i+1][1] + max(low, high)}
	}
	if n.from(0, 0, 0); n.budget < 0 {
		return false
	}
	*o = n.kept
	return true
}

// from fills the cells from place i on. The state is the sum so far, the automaton's state, or a pair's first digit.
func (n *census) from(i, state int, used sudoku.Digits) (found bool) {
	d := n.demand
	if i == len(d.Cells) {
		if d.Kind == sudoku.Sequence && !d.Automaton.Accepts[state] {
			return false
		}
		if n.count < mostListed {
			n.listed[n.count] = n.way
		}
		n.count, n.needed = n.count+1, n.needed&used
		return true
	}
	c := d.Cells[i]
	for rest := n.options[c]; rest != 0 && n.budget >= 0; rest &= rest - 1 {
		digit := rest.Lowest()
		next := int(digit)
		var fits bool
		switch d.Kind {
		case sudoku.Sum:
			next = state + d.Weights[i]*next
			fits = next+n.rest[i+1][0] <= d.Total && d.Total <= next+n.rest[i+1][1]
		case sudoku.Sequence:
			next = int(d.Automaton.Next[state][digit])
			fits = next >= 0
		default:
			fits = i == 0 || d.Relation[state].Has(digit)
		}
		n.budget--
		if before := n.holds[digit]; fits && !before.meets(n.peersOf[c]) {
			n.way[i], n.holds[digit] = digit, before.with(c)
			if n.from(i+1, next, used|1<<digit) {
				found, n.kept[c] = true, n.kept[c]|1<<digit
			}
			n.holds[digit] = before
		}
	}
	return found
}

// narrow does the arithmetic that is quick, and returns the digits that d is known to need.
func (n *census) narrow(b *board, d *Demand, o *options) (needed sudoku.Digits) {
	const budget = 200
	choices := 1 // How many ways there are to try, before any is cut short.
	for _, c := range d.Cells {
		choices = min(choices*o[c].Len(), 1<<20)
	}
	switch first, last := d.Cells[0], d.Cells[len(d.Cells)-1]; {
	case d.rising:
		b.narrowRising(d, o)
	case d.Sets != nil:
		return narrowSets(d, o).needed
	case d.Kind == sudoku.Pair && choices > 9:
		o[first], o[last] = o[first]&b.partners(d, last, o[last]), o[last]&b.partners(d, first, o[first])
	case choices <= 50<<min(len(d.Cells)/2, 6) && n.narrowWays(b.layout, d, o, budget):
		return n.needed
	case d.Kind == sudoku.Sum:
		b.narrowSum(d, o)
	case d.Kind == sudoku.Sequence:
		d.Narrow(o)
	}
	return 0
}
