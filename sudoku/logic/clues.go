package logic

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// The ratings that steps about a clue start from.
const (
	byDigits  Rating = 14 // The clue's own digits are enough, and the sums are small.
	byMarks   Rating = 16 // It takes the candidates of the clue's other cells.
	byNeed    Rating = 22 // The clue needs a digit.
	manyCases Rating = 27 // There are too many cases to take in at a glance.
	byTrial   Rating = 36 // There are too many to list.
)

// stepBudget is the most digits that a step's census tries, which is enough for any four cells.
const stepBudget = 8000

// clueSteps finds the easiest step of each demand. Of those with one rating, the
// first is one that places a digit, or else that leaves its cells the fewest candidates.
func clueSteps(b *board, yield func(Step)) {
	type found struct {
		*Step
		left int // The candidates that it leaves to a hundred such cells.
	}
	var all []found
	keep := func(s Step) {
		if s.Rating > b.ceiling {
			return
		}
		var cells cellSet
		for _, c := range s.Eliminate {
			cells = cells.with(c.Cell)
		}
		all = append(all, found{new(s), 100 * (b.places.countIn(cells) - len(s.Eliminate)) / max(cells.size(), 1)})
	}
	n := new(census)
	for i, d := range b.demandsUpTo(b.ceiling) {
		if !d.cells.meets(b.open) || b.floor(d) > b.ceiling || b.idle != nil && b.idle[i].covers(b, d) {
			continue
		}
		if s, ok := b.argue(n, d); ok {
			keep(s)
		} else if b.idle != nil && d.Kind != sudoku.Pair {
			b.idle[i] = idleness{d.cells.and(b.open).size(), b.places.countIn(d.cells), b.ceiling}
		}
	}
	b.partnerSteps(keep)
	slices.SortStableFunc(all, func(f, g found) int { return cmp.Or(cmp.Compare(f.Rating, g.Rating), f.left-g.left) })
	for _, f := range all {
		yield(*f.Step)
	}
}

// An idleness records that a demand gave no step up to a rating while so many of its cells were
// open, with so many candidates. It holds on a board that only ever loses candidates.
type idleness struct {
	open, candidates int
	upTo             Rating
}

func (i idleness) covers(b *board, d *Demand) bool {
	return b.ceiling <= i.upTo && i.open == d.cells.and(b.open).size() && (b.ceiling < byMarks || i.candidates == b.places.countIn(d.cells))
}

// floor returns the lowest rating that a step about d can have.
func (b *board) floor(d *Demand) Rating {
	if d.Houses == nil {
		return byDigits
	}
	return [...]Rating{1: 17, 2: 22, 3: 28, 4: 33, 5: 40, 6: 44}[d.cells.and(b.open).size()] + Rating(len(d.Houses))
}

// argue returns the easiest step about d that is rated up to the ceiling.
func (b *board) argue(n *census, d *Demand) (best Step, found bool) {
	open := d.cells.and(b.open).size()
	floor := b.floor(d)
	wanted := func(r Rating) bool { return max(r, floor) <= b.ceiling && (!found || max(r, floor) < best.Rating) }
	offer := func(s Step, ok bool) {
		if ok && wanted(s.Rating) {
			s.Demand, s.Argument, s.Rating = d, s.Technique, max(s.Rating, floor)
			if d.Houses != nil {
				s.Technique, s.Houses = RuleOf45, d.Houses
			}
			best, found = s, true
		}
	}
	for _, marks := range [...]bool{false, true} {
		base, read := byDigits, d.cells.minus(b.open)
		if marks {
			base, read = byMarks, d.cells
		}
		if !wanted(base) || marks && open == 1 && d.Kind != sudoku.Sequence {
			break
		}
		// rated returns the rating of an argument with some cases, of which a few can be taken in at a glance.
		rated := func(cases, few int) Rating {
			if cases > few {
				return max(base+6, min(manyCases, base+Rating(3*cases)))
			}
			return base
		}
		o := b.optionsOf(d, marks)
		left := o
		switch {
		case d.rising:
			b.narrowRising(d, &left)
			s, ok := b.conclude(Step{Technique: Limits, Rating: base, Ways: make([][]sudoku.Digit, 2)}, read, d.cells, &left)
			for i := 0; ok && i < len(d.Cells); i++ {
				s.Ways[0], s.Ways[1] = append(s.Ways[0], left[d.Cells[i]].Lowest()), append(s.Ways[1], left[d.Cells[i]].Highest())
			}
			offer(s, ok)
		case d.Sets != nil:
			var a arrangement
			var placed, union sudoku.Digits
			for c := range d.cells.minus(b.open).all() {
				placed |= o[c]
			}
			if marks {
				a = narrowSets(d, &left)
			}
			s := Step{Technique: Combinations, Form: 1, Sets: make([]sudoku.Digits, 0, len(d.Sets))}
			for _, set := range d.Sets {
				if a.fits(set) || !marks && set&placed == placed {
					s.Sets, union = append(s.Sets, set), union|set
				}
			}
			for _, c := range d.Cells {
				o[c] &= union
			}
			s.Rating = rated(len(s.Sets), 3)
			offer(b.conclude(s, read, d.cells, &o))
			if marks {
				s.Form, s.Rating = 2, rated((open-1)*max(len(s.Sets), open-1), 4)
				offer(b.conclude(s, read, d.cells, &left))
				s.Form, s.Rating = 0, max(byNeed, rated(len(s.Sets), 3))
				offer(b.needs(s, d, a.needed))
			}
		default:
			if d.Kind == sudoku.Sum && open > 1 {
				b.narrowSum(d, &o)
				offer(b.conclude(Step{Technique: Limits, Rating: rated(open, 4)}, read, d.cells, &o))
			}
			// Without marks, only the last cell or two of a sum have few enough ways.
			if !marks && (d.Kind == sudoku.Pair || d.Kind == sudoku.Sum && open > 2) || !wanted(base) {
				continue
			}
			s, counted := Step{Technique: Fillings, Rating: byTrial}, n.narrowWays(b.layout, d, &left, stepBudget)
			if !counted && d.Kind == sudoku.Sequence {
				d.Narrow(&left)
			}
			if counted && n.count <= mostListed {
				s.Rating = rated(n.count, 2)
				for i := range n.count {
					s.Ways = append(s.Ways, slices.Clone(n.listed[i][:len(d.Cells)]))
				}
			} else if d.Kind == sudoku.Sequence && (!marks || open <= 4) { // Then the digits can be tried by eye.
				s.Rating = rated(open, 2) + 2
			}
			if d.Kind != sudoku.Pair {
				offer(b.conclude(s, read, d.cells, &left))
			}
			if s.Rating = max(s.Rating, byNeed); counted && marks {
				offer(b.needs(s, d, n.needed))
			}
		}
	}
	return best, found
}

// conclude completes s, an argument that reads some cells and shows that those of targets have only some options left.
func (b *board) conclude(s Step, read, targets cellSet, left *options) (Step, bool) {
	var room [32]Candidate // So that only a step with a result allocates, and only once.
	gone := room[:0]
	for c := range targets.and(b.open).all() {
		kept := b.marks[c] & left[c]
		if d, ok := kept.Single(); ok && kept != b.marks[c] {
			if kept != left[c] {
				read = read.with(c)
			}
			s.Cells, s.Place = read.list(), []Candidate{{c, d}}
			return s, true
		}
		for d := range (b.marks[c] &^ kept).All() {
			gone = append(gone, Candidate{c, d})
		}
	}
	if len(gone) > 0 {
		s.Cells, s.Eliminate = read.list(), append([]Candidate(nil), gone...)
	}
	return s, len(gone) > 0
}

// needs completes s with the first of the digits that d needs to give a result, and with any that have the same places.
func (b *board) needs(s Step, d *Demand, needed sudoku.Digits) (Step, bool) {
	for _, c := range d.Cells {
		needed &^= 1 << b.grid[c]
	}
	for first := range needed.All() {
		places, digits := d.cells.and(b.places[first]), sudoku.DigitsOf(first)
		if places.size() == 1 {
			s.Place = []Candidate{{places.first(), first}}
		} else if others := b.watchers(places); places.empty() || !others.meets(b.places[first]) {
			continue
		} else {
			for digit := range (needed & b.digitsIn(others)).All() {
				if d.cells.and(b.places[digit]) == places {
					digits |= 1 << digit
				}
			}
			s.Eliminate = b.among(others, digits)
		}
		s.Technique, s.Digits, s.Cells, s.Groups = NeededDigit, slices.Collect(digits.All()), d.cells.list(), [][]sudoku.Cell{places.list()}
		return s, true
	}
	return s, false
}

// partnerSteps finds, for each clue made of pairs, the digits that have no partner, and what each of its cells allows the others.
func (b *board) partnerSteps(keep func(Step)) {
	for _, pairs := range b.pairs {
		var cells cellSet
		for _, d := range pairs {
			cells = cells.or(d.cells)
		}
		if !cells.meets(b.open) {
			continue
		}
		if s, ok := b.partnersOf(pairs, cells, func(sudoku.Cell) sudoku.Digits { return sudoku.AllDigits }); ok {
			s.Form, s.Rating = 1, byDigits
			keep(s)
			continue
		}
		for from := range cells.all() {
			s, ok := b.partnersOf(pairs, only(from), func(c sudoku.Cell) sudoku.Digits { return cmp.Or(b.marks[c], 1<<b.grid[c]) })
			if s.Form, s.Rating = 2, byDigits; b.open.has(from) {
				s.Rating = byMarks
			}
			if ok {
				s.Cells = append([]sudoku.Cell{from}, s.Cells...)
				keep(s)
			}
		}
	}
}

// partnersOf returns the step in which the cells that are paired with sources keep only partners of the sources' digits.
func (b *board) partnersOf(pairs []*Demand, sources cellSet, digits func(sudoku.Cell) sudoku.Digits) (Step, bool) {
	var left options
	var targets cellSet
	for _, d := range pairs {
		for from := range d.cells.and(sources).all() {
			to := d.cells.minus(only(from)).first()
			if !b.open.has(to) {
				continue
			}
			if kept := b.partners(d, from, digits(from)); b.marks[to]&^kept != 0 && !targets.has(to) {
				left[to], targets = kept, targets.with(to)
			}
		}
	}
	s, ok := b.conclude(Step{Technique: Partners, Argument: Partners, Demand: pairs[0]}, cellSet{}, targets, &left)
	if len(s.Place) > 0 {
		targets = only(s.Place[0].Cell)
	}
	for c := range targets.all() {
		s.Sets = append(s.Sets, left[c])
	}
	if ok {
		s.Groups = [][]sudoku.Cell{targets.list()}
	}
	return s, ok
}
