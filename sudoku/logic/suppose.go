package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A look is one thing to check under a supposition: a cell, a digit in a house, or a demand.
type look struct {
	cells  cellSet       // Those that it reads,
	digits sudoku.Digits // and which of their candidates.
	house  sudoku.House  // Set for a digit.
	demand *Demand
}

func atCell(c sudoku.Cell) look { return look{cells: only(c), digits: sudoku.AllDigits} }

// A trial follows a supposition on a board of its own.
type trial struct {
	board
	start  *board
	census census
	looks  []look         // Those that made progress, and last the one that failed.
	before []candidateSet // The candidates before each of looks.
}

// suppositions finds a candidate that leads to a contradiction within some rounds, in each of which
// it looks at all that the last round changed. It tries the cells with the fewest candidates
// first, and takes the shortest proof of the first few.
func suppositions(b *board, rounds int, yield func(Step)) {
	const enough = 6
	t := &trial{start: b}
	var best []look
	var supposed Candidate
	var harmless candidateSet
	failed, bestCost := 0, 0
	for n := 2; n <= 9 && failed < enough; n++ {
		for _, c := range b.among(b.sized(n, n), sudoku.AllDigits) {
			if failed == enough || harmless.has(c) || b.cancelled() {
				continue
			}
			if !t.fails(c, rounds) {
				harmless = harmless.or(t.placed) // What follows from these has mostly been seen.
				continue
			}
			looks, _ := t.needed()
			if cost := len(looks) + n; best == nil || cost < bestCost {
				best, supposed, bestCost = looks, c, cost
			}
			failed++
		}
	}
	if best == nil {
		return
	}
	if s := t.prove(supposed, best); len(s.Then) <= longestSupposition {
		s.Rating = suppositionRating(len(s.Then))
		yield(s)
	}
}

// longestSupposition is the most steps that a supposition takes.
const longestSupposition = 30

func suppositionRating(steps int) Rating {
	if steps <= 2 {
		return 0
	}
	return Rating(min(39+2*steps, 55+steps))
}

func (t *trial) suppose(c Candidate) {
	t.board, t.looks, t.before = *t.start, t.looks[:0], t.before[:0]
	t.place(c)
}

// fails reports whether c leads to a contradiction.
func (t *trial) fails(c Candidate, rounds int) bool {
	t.suppose(c)
	for before := t.start.places; rounds > 0 && before != t.places; rounds-- {
		lost := before.minus(t.places)
		before = t.places
		var changed cellSet
		for _, cells := range lost {
			changed = changed.or(cells)
		}
		for c := range changed.and(t.open).all() {
			if t.marks[c].Len() < 2 && !t.try(atCell(c)) {
				return true
			}
		}
		for _, d := range t.allDemands() {
			if d.cells.meets(changed) && !t.try(look{cells: d.cells, digits: sudoku.AllDigits, demand: d}) {
				return true
			}
		}
		for d := range t.rules.Digits().All() {
			for _, h := range t.scanOrder {
				if lost[d].meets(t.cellsOf[h]) && !t.placed[d].meets(t.cellsOf[h]) && !t.try(look{cells: t.cellsOf[h], digits: 1 << d, house: h}) {
					return true
				}
			}
		}
	}
	return false
}

// try draws what follows from l, and records it if anything does. It reports false for a contradiction.
func (t *trial) try(l look) bool {
	if l.demand != nil { // A cell with no digit left is a plainer contradiction than its demand.
		for c := range l.cells.and(t.open).all() {
			if t.marks[c] == 0 {
				l = atCell(c)
			}
		}
	}
	before := t.places
	ok := t.follow(l)
	if !ok || before != t.places {
		t.looks, t.before = append(t.looks, l), append(t.before, before)
	}
	return ok
}

func (t *trial) follow(l look) bool {
	if l.demand != nil {
		return t.meet(l.demand)
	}
	places, digits := l.cells, t.marks[l.cells.first()]
	settled := !l.cells.meets(t.open)
	if d, ok := l.digits.Single(); ok {
		places, digits, settled = t.in(l.house, d), l.digits, t.placed[d].meets(l.cells)
	}
	switch {
	case settled || digits.Len() > 1:
	case places.empty() || digits == 0:
		return false
	case places.size() == 1:
		t.place(Candidate{places.first(), digits.Lowest()})
	default:
		t.clear(t.watchers(places), digits.Lowest())
	}
	return true
}

// meet eliminates what d rules out, and reports whether it can still be met.
func (t *trial) meet(d *Demand) bool {
	o := t.optionsOf(d, true)
	needed := t.census.narrow(&t.board, d, &o)
	if slices.ContainsFunc(d.Cells, func(c sudoku.Cell) bool { return o[c] == 0 }) {
		return false
	}
	for _, c := range d.Cells {
		t.keepOnly(c, o[c])
	}
	for digit := range needed.All() {
		if places := d.cells.and(t.places[digit]); places.size() > 1 && !d.cells.meets(t.placed[digit]) {
			t.clear(t.watchers(places), digit)
		}
	}
	return true
}

// needed returns the looks that the contradiction rests on, with what the later ones need each to remove.
func (t *trial) needed() (looks []look, removed []candidateSet) {
	var read candidateSet
	after := t.places
	for i, l := range slices.Backward(t.looks) {
		if useful := t.before[i].minus(after).and(read); useful != (candidateSet{}) || looks == nil {
			looks, removed = append(looks, l), append(removed, useful)
			read.add(l.cells, l.digits)
		}
		after = t.before[i]
	}
	slices.Reverse(looks)
	slices.Reverse(removed)
	return looks, removed
}

// replay reports whether c leads to a contradiction by looks alone.
func (t *trial) replay(c Candidate, looks []look) bool {
	t.suppose(c)
	return slices.ContainsFunc(looks, func(l look) bool { return !t.try(l) })
}

// prove returns the step that rules out c by as few of looks as will do.
func (t *trial) prove(c Candidate, looks []look) Step {
	for i := len(looks) - 2; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(looks), i, i+1); t.replay(c, fewer) {
			looks = fewer
		}
	}
	t.replay(c, looks)
	looks, removed := t.needed()
	s := Step{Technique: Supposition, Cells: []sudoku.Cell{c.Cell}, Digits: []sudoku.Digit{c.Digit}, Eliminate: []Candidate{c}}
	t.suppose(c)
	for i, l := range looks {
		s.Then = append(s.Then, t.tell(l, removed[i])...)
	}
	return s
}

// tell returns the steps by which l removes some candidates, or fails if there are none, and takes them.
func (t *trial) tell(l look, removed candidateSet) (steps []Step) {
	switch left := t.among(l.cells, l.digits); {
	case l.demand != nil:
		var own candidateSet
		own.add(l.cells, l.digits)
		s := Step{Technique: Fillings, Demand: l.demand, Cells: l.cells.list(), Eliminate: removed.and(own).list()}
		if removed == (candidateSet{}) || s.Eliminate != nil {
			steps = append(steps, s)
		}
		for d, cells := range removed.minus(own) {
			if digit := sudoku.Digit(d); !cells.empty() {
				o := t.optionsOf(l.demand, true)
				t.census.narrow(&t.board, l.demand, &o)
				s.Technique, s.Digits, s.Eliminate = NeededDigit, []sudoku.Digit{digit}, t.among(cells, 1<<d)
				s.Groups = [][]sudoku.Cell{slices.DeleteFunc(l.cells.list(), func(c sudoku.Cell) bool { return !o[c].Has(digit) })}
				steps = append(steps, s)
			}
		}
	case l.digits == sudoku.AllDigits:
		steps = []Step{{Technique: NakedSingle, Cells: l.cells.list(), Place: left}}
	case len(left) > 1:
		steps = []Step{subset(l.house, t.in(l.house, left[0].Digit), l.digits, removed.list())}
		steps[0].Technique = CommonPeer
	default:
		steps = []Step{{Technique: HiddenSingle, Houses: []sudoku.House{l.house}, Digits: []sudoku.Digit{l.digits.Lowest()}, Place: left}}
	}
	for _, s := range steps {
		t.apply(s)
	}
	return steps
}
