package sudoku

import (
	"slices"
	"sync"
)

// A builder turns the clues of a tidy setup into houses and constraints. Its methods are the words in which a kind of clue is defined.
type builder struct {
	*built
	size  int
	clue  int    // The index of the clue being added.
	fault string // What is wrong with that clue, if anything.
}

func newBuilder(s Setup) *builder {
	b := &builder{built: &built{setup: s}, size: s.Size}
	for i := range s.Size * s.Size {
		c := CellAt(i/s.Size, i%s.Size)
		b.cells, b.allowed[c] = append(b.cells, c), digitsUpTo(s.Size)
		join := func(h House) { b.houseCells[h] = append(slices.Grow(b.houseCells[h], s.Size-len(b.houseCells[h])), c) }
		join(Row.House(c.Row()))
		join(Column.House(c.Column()))
		if !s.NoBoxes {
			join(Box.House(b.box(c)))
		}
	}
	return b
}

// add adds what the setup's clue i demands.
func (b *builder) add(i int) error {
	clue := b.setup.Clues[i]
	b.clue, b.fault = i, ""
	definitions[clue.Kind].demand(b, clue)
	if b.fault != "" {
		return badClue(clue, b.fault)
	}
	if len(b.constraints) > MaxConstraints {
		return tooManyClues()
	}
	return nil
}

// finish works out each cell's houses and peers.
func (b *builder) finish() *built {
	meet := func(cells []Cell) {
		for _, c := range cells {
			for _, other := range cells {
				b.sees[c][other] = c != other
			}
		}
	}
	for h, cells := range &b.houseCells {
		if cells != nil {
			b.houses = append(b.houses, House(h))
			meet(cells)
		}
		for _, c := range cells {
			b.cellHouses[c] = append(b.cellHouses[c], House(h))
		}
	}
	for i := range b.constraints {
		switch k := &b.constraints[i]; k.Kind {
		case Allowed:
			b.allowed[k.Cells[0]] &= k.Digits
		case Distinct:
			meet(k.Cells)
		}
	}
	all := make([]Cell, 0, 26*len(b.cells))
	for _, c := range b.cells {
		start := len(all)
		for _, other := range b.cells {
			if b.sees[c][other] {
				all = append(all, other)
			}
		}
		b.peers[c] = slices.Clip(all[start:])
	}
	return b.built
}

// require records the clue's first fault, unless ok, which it returns.
func (b *builder) require(ok bool, fault string) bool {
	if !ok && b.fault == "" {
		b.fault = fault
	}
	return ok
}

func (b *builder) constrain(k Constraint) {
	k.Clue = b.clue
	b.constraints = append(b.constraints, k)
}

// box returns the box of c, which is the same for all cells if there are no boxes.
func (b *builder) box(c Cell) int {
	switch {
	case b.setup.NoBoxes:
		return 0
	case b.setup.Boxes != nil:
		return b.setup.Boxes[c.Row()*b.size+c.Column()]
	}
	return UsualBox(b.size, c)
}

// eachPair calls f with every two cells of which the second lies one of these steps, in rows and columns, from the first.
func (b *builder) eachPair(steps [][2]int, f func(first, second Cell)) {
	for _, c := range b.cells {
		for _, step := range steps {
			if row, column := c.Row()+step[0], c.Column()+step[1]; min(row, column) >= 0 && max(row, column) < b.size {
				f(c, CellAt(row, column))
			}
		}
	}
}

// sides are the steps that visit each two side neighbours once.
var sides = [][2]int{{0, 1}, {1, 0}}

// has reports whether a clue of one of these kinds stands on exactly these cells.
func (b *builder) has(kinds []ClueKind, cells ...Cell) bool {
	return slices.ContainsFunc(b.setup.Clues, func(c Clue) bool {
		return len(c.Cells) == len(cells) && slices.Contains(cells, c.Cells[0]) && slices.Contains(cells, c.Cells[len(cells)-1]) && slices.Contains(kinds, c.Kind)
	})
}

// allow limits c to the digits that pass a test.
func (b *builder) allow(c Cell, passes func(d int) bool) {
	digits := b.digits(passes)
	b.require(digits != 0, impossible)
	b.constrain(Constraint{Kind: Allowed, Cells: []Cell{c}, Digits: digits})
}

func (b *builder) digits(passes func(d int) bool) (digits Digits) {
	for d := 1; d <= b.size; d++ {
		if passes(d) {
			digits |= 1 << d
		}
	}
	return digits
}

// distinct makes cells differ. A cell that is listed twice counts once.
func (b *builder) distinct(cells ...Cell) { b.oneOf(cells, nil) }

// oneOf makes cells differ and, unless fits is nil, hold a set of digits that fits.
func (b *builder) oneOf(cells []Cell, fits func(set Digits) bool) {
	k := Constraint{Kind: Distinct, Cells: once(cells)}
	if !b.require(len(k.Cells) <= b.size, impossible) {
		return
	}
	if fits != nil {
		for set := range digitsUpTo(b.size).Subsets(len(k.Cells)) {
			if fits(set) {
				k.Sets = append(k.Sets, set)
			}
		}
		b.require(k.Sets != nil, impossible)
	}
	b.constrain(k)
}

// once returns cells in their order, without repeats.
func once(cells []Cell) []Cell {
	var seen [NumCells]bool
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) (repeated bool) {
		repeated, seen[c] = seen[c], true
		return repeated
	})
}

// house makes cells differ, and makes them the house h if they are enough.
func (b *builder) house(h House, cells []Cell) {
	b.distinct(cells...)
	if cells = once(cells); len(cells) == b.size && h < MaxHouses {
		b.houseCells[h] = slices.Sorted(slices.Values(cells))
	}
}

// pair makes the digits of two cells pass a test.
func (b *builder) pair(first, second Cell, passes func(x, y int) bool) {
	if first == second {
		b.allow(first, func(d int) bool { return passes(d, d) })
		return
	}
	k := Constraint{Kind: Pair, Cells: []Cell{first, second}}
	for x := 1; x <= b.size; x++ {
		k.Relation[x] = b.digits(func(y int) bool { return passes(x, y) })
	}
	b.require(k.Relation != Relation{}, impossible)
	b.constrain(k)
}

// along makes every two cells that lie a distance apart on a line pass a test.
func (b *builder) along(line []Cell, distance int, passes func(x, y int) bool) {
	for i := distance; i < len(line); i++ {
		b.pair(line[i-distance], line[i], passes)
	}
}

// sum makes the digits of plus, less those of minus, add up to total. A cell counts as often as it is listed.
func (b *builder) sum(plus, minus []Cell, total int) {
	var weights [NumCells]int
	for _, c := range plus {
		weights[c]++
	}
	for _, c := range minus {
		weights[c]--
	}
	k, least, most := Constraint{Kind: Sum, Total: total}, 0, 0
	for _, c := range once(slices.Concat(plus, minus)) {
		if w := weights[c]; w != 0 {
			k.Cells, k.Weights = append(k.Cells, c), append(k.Weights, w)
			least, most = least+min(w, w*b.size), most+max(w, w*b.size)
		}
	}
	if b.require(least <= total && total <= most, impossible) && k.Cells != nil {
		b.constrain(k)
	}
}

// A state is what an automaton remembers of the digits that it has read. It starts as zeros.
type state [3]int

// automata holds each automaton that has been built, since many clues share one.
var automata sync.Map

// sequence makes an automaton accept the digits of cells. The automaton may depend on nothing but the size, the clue's kind and detail.
// The same digits reach total by score, which lets hints say by how much others miss.
func (b *builder) sequence(cells []Cell, detail any, score scorer, total int, next func(s state, d int) (state, bool), accepts func(s state) bool) {
	key := [3]any{b.size, b.setup.Clues[b.clue].Kind, detail}
	known, _ := automata.Load(key)
	a, _ := known.(*Automaton)
	if a == nil {
		a = newAutomaton(b.size, next, accepts)
	}
	k := Constraint{Kind: Sequence, Cells: cells, Automaton: a, score: score, Total: total}
	if b.require(slices.Contains(a.Accepts, true), impossible) {
		automata.Store(key, a)
		b.constrain(k)
	}
}

func newAutomaton(size int, next func(state, int) (state, bool), accepts func(state) bool) *Automaton {
	a, states, numbers := new(Automaton), []state{{}}, map[state]int16{{}: 0}
	for i := 0; i < len(states); i++ {
		row := [10]int16{-1, -1, -1, -1, -1, -1, -1, -1, -1, -1}
		for d := 1; d <= size; d++ {
			to, ok := next(states[i], d)
			if !ok {
				continue
			}
			if _, seen := numbers[to]; !seen {
				numbers[to], states = int16(len(states)), append(states, to)
			}
			row[d] = numbers[to]
		}
		a.Next, a.Accepts = append(a.Next, row), append(a.Accepts, accepts(states[i]))
	}
	return a
}
