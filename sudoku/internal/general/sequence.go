package general

import (
	"math/bits"
	"slices"
)

// A sequence is an automaton unrolled along a line: a graph in which each path
// from the start, node 0, to the end, node 1, spells digits that it accepts.
type sequence struct {
	cells    []uint8
	steps    []step // In the order of the line.
	nodes    int
	live     int  // Where its words of [Solver.live] start.
	distinct bool // Whether its cells are all peers.
}

// A step leads from one node to the next, if the line's cell number at holds any of some digits.
type step struct {
	from, to   int32
	at, digits uint16
}

// unroll returns the graph of an automaton along a line, for the candidates that its cells have now.
func (s *Solver) unroll(line []uint8, next [][10]int16, accepts []bool) *sequence {
	cells, last := setOf(line), len(line)-1
	k := &sequence{cells: line, nodes: 2, live: len(s.live), distinct: cells.len() == len(line)}
	nodeOf := make([]int32, len(next))   // By state: its latest node.
	states, from := []int16{0}, int32(0) // The states before a cell, whose nodes run on from this one.
	for i, c := range line {
		k.distinct = k.distinct && cells.without(s.peers[c]) == only[c]
		var later []int16
		firstNew := int32(k.nodes)
		for _, state := range states {
			for m := s.digits[c]; m != 0; m &= m - 1 {
				to := next[state][lowest(m)]
				switch {
				case to < 0, i == last && !accepts[to]:
					continue
				case i == last:
					nodeOf[to] = 1
				case nodeOf[to] < firstNew:
					nodeOf[to], later = int32(k.nodes), append(later, to)
					k.nodes++
				}
				if n := len(k.steps) - 1; n >= 0 && k.steps[n].from == from && k.steps[n].to == nodeOf[to] {
					k.steps[n].digits |= m & -m
				} else {
					k.steps = append(k.steps, step{from, nodeOf[to], uint16(i), m & -m})
				}
			}
			from++
		}
		states, from = later, firstNew
	}
	for n := len(k.steps); n > 0; n -= 64 {
		s.live = append(s.live, 1<<n-1)
	}
	if len(s.nodes) < k.nodes {
		s.nodes = make([]node, k.nodes)
	}
	return k
}

// A node sums up the paths that lead to it from the start, and those that lead on to the end.
type node struct{ before, after paths }

// paths says enough of some paths to rule out many that repeat a digit. It is zero if there are none.
type paths struct {
	have uint16 // The digits that any of them has, and bit 0.
	lack uint16 // The digits that any of them lacks.
}

const allDigits = 1<<10 - 2

// free returns the digits that can extend paths of n digits.
func (k *sequence) free(p paths, n int) uint16 {
	if !k.distinct {
		return allDigits * (p.have & 1)
	}
	used := p.have &^ uint16((n+1-bits.OnesCount16(p.have))>>16) // If they have only n digits, each has them all.
	return p.lack &^ used
}

// extend adds to p the paths that go one step, by any of digits, beyond those of from.
func (p *paths) extend(from paths, free, digits uint16) {
	p.have |= from.have | digits
	p.lack |= free &^ (digits &^ uint16(several(digits)))
}

// A move is a step that the start leads to, with the digits that are left for it.
type move struct {
	step   int32
	digits uint16
}

// narrow goes forward to find the steps that the start leads to, and back to keep those that lead to the end.
func (k *sequence) narrow(s *Solver) bool {
	nodes, moves, live := s.nodes[:k.nodes], s.moves[:0], s.live[k.live:][:(len(k.steps)+63)/64]
	clear(nodes)
	nodes[0].before, nodes[1].after = paths{1, allDigits}, paths{1, allDigits}
	for w, m := range live {
		for live[w] = 0; m != 0; m &= m - 1 {
			i := w*64 + bits.TrailingZeros64(m)
			st := &k.steps[i]
			before := nodes[st.from].before
			free := k.free(before, int(st.at))
			if digits := st.digits & s.digits[k.cells[st.at]] & free; digits != 0 {
				nodes[st.to].before.extend(before, free, digits)
				moves = append(moves, move{int32(i), digits})
			}
		}
	}
	s.moves, s.work = moves, s.work+(len(moves)+len(nodes))/32

	var kept [81]uint16
	for _, m := range slices.Backward(moves) {
		st := &k.steps[m.step]
		from, after := &nodes[st.from], nodes[st.to].after
		free := k.free(after, len(k.cells)-1-int(st.at))
		digits := m.digits & free
		// Among peers no digit stands on both sides of a step, and there must be as many digits as cells.
		if digits == 0 || k.distinct && (from.before.lack|after.lack != allDigits || bits.OnesCount16(from.before.have|after.have|digits) <= len(k.cells)) {
			continue
		}
		from.after.extend(after, free, digits)
		kept[k.cells[st.at]] |= digits
		live[m.step>>6] |= 1 << (m.step & 63)
	}
	for _, c := range k.cells {
		s.keep(c, kept[c])
	}
	for needed := allDigits &^ nodes[0].after.lack; needed != 0 && k.distinct && len(k.cells) < s.size; needed &= needed - 1 {
		s.confine(lowest(needed), s.places[lowest(needed)].and(setOf(k.cells)))
	}
	return nodes[0].after != paths{}
}
