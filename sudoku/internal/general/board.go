package general

import "math/bits"

// A board is all that a guess changes, so a copy of it undoes the guess.
type board struct {
	digits  [128]uint16 // The candidates of each cell.
	places  [10]bitSet  // The cells that have each digit as a candidate.
	missing [10]uint64  // The houses where each digit is not yet placed.
	open    bitSet      // The cells whose digit is not yet placed.
}

// An agenda is the work that narrowing has left to do.
type agenda struct {
	singles bitSet     // Cells down to one candidate, which their peers have yet to lose.
	linked  bitSet     // Narrowed cells that their pairs have yet to see.
	changed bitSet     // Narrowed cells that their constraints have yet to see.
	houses  [10]uint64 // The houses where each digit has lost a place.
	stale   uint16     // The digits that have such houses.
}

// A link is one direction of a pair: partners[digits>>1] is what the other cell may hold.
type link struct {
	other    uint8
	partners *[512]uint16
}

// A constraint is a rule over more cells than a pair.
type constraint interface {
	// narrow removes candidates that break the rule, and reports whether it can still be kept.
	// It must fail if its cells are all placed and break it.
	narrow(s *Solver) bool
}

// keep removes all candidates but digits from cell c.
func (s *Solver) keep(c uint8, digits uint16) {
	gone := s.digits[c] &^ digits
	if gone == 0 {
		return
	}
	cell, houses := only[c], s.housesOf[c]
	s.digits[c] &= digits
	s.changed = s.changed.or(cell)
	s.linked = s.linked.or(cell)
	s.stale |= gone
	many := several(s.digits[c])
	s.singles = s.singles.or(cell.without(bitSet{many, many}))
	for ; gone != 0; gone &= gone - 1 {
		d := lowest(gone)
		s.places[d] = s.places[d].without(cell)
		s.houses[d] |= houses
	}
}

// remove removes digit d from cells.
func (s *Solver) remove(d int, cells bitSet) {
	cells = cells.and(s.places[d])
	if cells.empty() {
		return
	}
	s.places[d] = s.places[d].without(cells)
	s.changed = s.changed.or(cells)
	s.linked = s.linked.or(cells)
	s.stale |= 1 << d
	houses, singles := s.houses[d], s.singles
	for c := range cells.all {
		left := s.digits[c] &^ (1 << d)
		s.digits[c] = left
		houses |= s.housesOf[c]
		many := several(left)
		singles = singles.or(only[c].without(bitSet{many, many}))
	}
	s.houses[d], s.singles = houses, singles
}

// confine removes digit d from the cells that see all of places, one of which must hold it.
func (s *Solver) confine(d int, places bitSet) {
	seeing := s.places[d]
	for c := range places.all {
		seeing = seeing.and(s.peers[c])
	}
	if !seeing.empty() {
		s.remove(d, seeing)
	}
}

// settle works through the agenda's singles, pairs and houses, and reports whether it met no contradiction.
func (s *Solver) settle() bool {
	for {
		switch {
		case !s.singles.empty():
			var c uint8
			c, s.singles = s.singles.next()
			if s.digits[c] == 0 {
				s.culprit = only[c]
				return false
			}
			d := lowest(s.digits[c])
			s.open, s.changed = s.open.without(only[c]), s.changed.or(only[c])
			s.missing[d] &^= s.housesOf[c]
			s.remove(d, s.peers[c])
		case !s.linked.and(s.paired).empty():
			var c uint8
			c, s.linked = s.linked.and(s.paired).next()
			for _, l := range s.links[c] {
				s.keep(l.other, l.partners[s.digits[c]>>1&511])
			}
		case s.stale != 0:
			for digits := s.stale; digits != 0; digits &= digits - 1 {
				s.stale &^= digits & -digits
				if !s.checkHouses(lowest(digits)) {
					return false
				}
			}
		default:
			return true
		}
	}
}

// checkHouses finds hidden singles and locked candidates in the houses where digit d has lost a place.
func (s *Solver) checkHouses(d int) bool {
	houses := s.houses[d] & s.missing[d]
	s.houses[d] = 0
	if s.usual {
		if houses&usualHouses != 0 && !s.checkUsualHouses(d) {
			return false
		}
		houses &^= usualHouses
	}
	for ; houses != 0; houses &= houses - 1 {
		h := bits.TrailingZeros64(houses) & 63
		places := s.places[d].and(s.houseCells[h])
		if places.empty() {
			s.culprit = s.houseCells[h]
			return false
		}
		// Seldom does anything see both the first place and the last, and only that could see them all.
		if first, last := places.first(), places.last(); first == last {
			s.keep(first, 1<<d)
		} else if !s.places[d].without(places).and(s.peers[first]).and(s.peers[last]).empty() {
			s.confine(d, places)
		}
	}
	return true
}

// propagate narrows the board until nothing more follows, and reports whether it met no contradiction.
func (s *Solver) propagate() bool {
	for s.settle() {
		i := s.nextConstraint()
		if i < 0 {
			return true
		}
		s.work++
		e := &s.constraints[i]
		e.calls++
		if !e.narrow(s) {
			s.culprit = e.cells
			e.gains += 4 // A dead end is worth more than a narrowing.
			break
		}
		if !s.changed.empty() {
			e.gains++
			// A constraint gains little from its own changes, until they place a digit.
			s.wake()
			s.queues[i/64].waiting &^= 1 << (i % 64)
		}
	}
	s.agenda = agenda{}
	for w := range s.queues {
		s.queues[w].waiting = 0
	}
	return false
}

// A queue holds up to 64 constraints, each as a bit.
type queue struct {
	waiting  uint64
	watching [128]uint64 // The constraints on each cell.
}

// wake queues the constraints on the changed cells.
func (s *Solver) wake() {
	for w := range s.queues {
		q := &s.queues[w]
		waiting := q.waiting
		for c := range s.changed.all {
			waiting |= q.watching[c]
		}
		q.waiting = waiting
	}
	s.changed = bitSet{}
}

// nextConstraint takes the first constraint whose cells have changed since it ran, or returns -1.
func (s *Solver) nextConstraint() int {
	s.wake()
	for w := range s.queues {
		if q := &s.queues[w]; q.waiting != 0 {
			i := bits.TrailingZeros64(q.waiting)
			q.waiting &= q.waiting - 1
			return w*64 + i
		}
	}
	return -1
}
