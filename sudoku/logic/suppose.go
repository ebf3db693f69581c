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

// An experiment follows a supposition on a board of its own.
type experiment struct {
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
	e := &experiment{start: b}
	var best []look
	var supposed Candidate
	var harmless candidateSet
	failed, bestCost := 0, 0
	for n := 2; n <= 9 && failed < enough; n++ {
		for _, c := range b.among(b.sized(n, n), sudoku.AllDigits) {
			if failed == enough || harmless.has(c) || b.cancelled() {
				continue
			}
			if !e.fails(c, rounds) {
				harmless = harmless.or(e.placed) // What follows from these has mostly been seen.
				continue
			}
			looks, _ := e.needed()
			if cost := len(looks) + n; best == nil || cost < bestCost {
				best, supposed, bestCost = looks, c, cost
			}
			failed++
		}
	}
	if best == nil {
		return
	}
	if s := e.prove(supposed, best); len(s.Then) <= longestSupposition {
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

func (e *experiment) suppose(c Candidate) {
	e.board, e.looks, e.before = *e.start, e.looks[:0], e.before[:0]
	e.place(c)
}

// fails reports whether c leads to a contradiction.
func (e *experiment) fails(c Candidate, rounds int) bool {
	e.suppose(c)
	for before := e.start.places; rounds > 0 && before != e.places; rounds-- {
		lost := before.minus(e.places)
		before = e.places
		var changed cellSet
		for _, cells := range lost {
			changed = changed.or(cells)
		}
		for c := range changed.and(e.open).all() {
			if e.marks[c].Len() < 2 && !e.try(atCell(c)) {
				return true
			}
		}
		for _, d := range e.allDemands() {
			if d.cells.meets(changed) && !e.try(look{cells: d.cells, digits: sudoku.AllDigits, demand: d}) {
				return true
			}
		}
		for d := range e.rules.Digits().All() {
			for _, h := range e.scanOrder {
				if lost[d].meets(e.cellsOf[h]) && !e.placed[d].meets(e.cellsOf[h]) && !e.try(look{cells: e.cellsOf[h], digits: 1 << d, house: h}) {
					return true
				}
			}
		}
	}
	return false
}

// try draws what follows from l, and records it if anything does. It reports false for a contradiction.
func (e *experiment) try(l look) bool {
	if l.demand != nil { // A cell with no digit left is a plainer contradiction than its demand.
		for c := range l.cells.and(e.open).all() {
			if e.marks[c] == 0 {
				l = atCell(c)
			}
		}
	}
	before := e.places
	ok := e.follow(l)
	if !ok || before != e.places {
		e.looks, e.before = append(e.looks, l), append(e.before, before)
	}
	return ok
}

func (e *experiment) follow(l look) bool {
	if l.demand != nil {
		return e.meet(l.demand)
	}
	places, digits := l.cells, e.marks[l.cells.first()]
	settled := !l.cells.meets(e.open)
	if d, ok := l.digits.Single(); ok {
		places, digits, settled = e.in(l.house, d), l.digits, e.placed[d].meets(l.cells)
	}
	switch {
	case settled || digits.Len() > 1:
	case places.empty() || digits == 0:
		return false
	case places.size() == 1:
		e.place(Candidate{places.first(), digits.Lowest()})
	default:
		e.clear(e.watchers(places), digits.Lowest())
	}
	return true
}

// meet eliminates what d rules out, and reports whether it can still be met.
func (e *experiment) meet(d *Demand) bool {
	o := e.optionsOf(d, true)
	needed := e.census.narrow(&e.board, d, &o)
	if slices.ContainsFunc(d.Cells, func(c sudoku.Cell) bool { return o[c] == 0 }) {
		return false
	}
	for _, c := range d.Cells {
		e.keepOnly(c, o[c])
	}
	for digit := range needed.All() {
		if places := d.cells.and(e.places[digit]); places.size() > 1 && !d.cells.meets(e.placed[digit]) {
			e.clear(e.watchers(places), digit)
		}
	}
	return true
}

// needed returns the looks that the contradiction rests on, with what the later ones need each to remove.
func (e *experiment) needed() (looks []look, removed []candidateSet) {
	var read candidateSet
	after := e.places
	for i, l := range slices.Backward(e.looks) {
		if useful := e.before[i].minus(after).and(read); useful != (candidateSet{}) || looks == nil {
			looks, removed = append(looks, l), append(removed, useful)
			read.add(l.cells, l.digits)
		}
		after = e.before[i]
	}
	slices.Reverse(looks)
	slices.Reverse(removed)
	return looks, removed
}

// replay reports whether c leads to a contradiction by looks alone.
func (e *experiment) replay(c Candidate, looks []look) bool {
	e.suppose(c)
	return slices.ContainsFunc(looks, func(l look) bool { return !e.try(l) })
}

// prove returns the step that rules out c by as few of looks as will do.
func (e *experiment) prove(c Candidate, looks []look) Step {
	for i := len(looks) - 2; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(looks), i, i+1); e.replay(c, fewer) {
			looks = fewer
		}
	}
	e.replay(c, looks)
	looks, removed := e.needed()
	s := Step{Technique: Supposition, Cells: []sudoku.Cell{c.Cell}, Digits: []sudoku.Digit{c.Digit}, Eliminate: []Candidate{c}}
	e.suppose(c)
	for i, l := range looks {
		s.Then = append(s.Then, e.tell(l, removed[i])...)
	}
	return s
}

// tell returns the steps by which l removes some candidates, or fails if there are none, and takes them.
func (e *experiment) tell(l look, removed candidateSet) (steps []Step) {
	switch left := e.among(l.cells, l.digits); {
	case l.demand != nil:
		var own candidateSet
		own.add(l.cells, l.digits)
		s := Step{Technique: Fillings, Demand: l.demand, Cells: l.cells.list(), Eliminate: removed.and(own).list()}
		if removed == (candidateSet{}) || s.Eliminate != nil {
			steps = append(steps, s)
		}
		for d, cells := range removed.minus(own) {
			if digit := sudoku.Digit(d); !cells.empty() {
				o := e.optionsOf(l.demand, true)
				e.census.narrow(&e.board, l.demand, &o)
				s.Technique, s.Digits, s.Eliminate = NeededDigit, []sudoku.Digit{digit}, e.among(cells, 1<<d)
				s.Groups = [][]sudoku.Cell{slices.DeleteFunc(l.cells.list(), func(c sudoku.Cell) bool { return !o[c].Has(digit) })}
				steps = append(steps, s)
			}
		}
	case l.digits == sudoku.AllDigits:
		steps = []Step{{Technique: NakedSingle, Cells: l.cells.list(), Place: left}}
	case len(left) > 1:
		steps = []Step{subset(l.house, e.in(l.house, left[0].Digit), l.digits, removed.list())}
		steps[0].Technique = CommonPeer
	default:
		steps = []Step{{Technique: HiddenSingle, Houses: []sudoku.House{l.house}, Digits: []sudoku.Digit{l.digits.Lowest()}, Place: left}}
	}
	for _, s := range steps {
		e.apply(s)
	}
	return steps
}
