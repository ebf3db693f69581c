package general

import "math/bits"

// A sequence says that an automaton accepts the digits of a line.
type sequence struct {
	cells    []uint8
	steps    []step // In the order of their cells.
	nodes    int    // Node 0 is the start and node 1 is the end.
	live     int    // Where its words of [solver.live] start.
	distinct bool   // Whether its cells are all peers.
}

// A step leads from one node to the next, if a cell holds any of some digits.
type step struct {
	from, to int32
	digits   uint16
	cell     uint8
	at       uint16
}

type taken struct {
	index  int32
	digits uint16
}

// A mark says what the paths to a node have in common, and those from it.
type mark struct{ before, after paths }

// paths sums up some paths. It is zero if there are none.
type paths struct {
	some  uint16 // The digits that some path has, and bit 0.
	lacks uint16 // The digits that some path lacks.
}

// free returns the digits that can extend paths of n different digits.
func (p paths) free(n int) uint16 {
	spare := uint16((n + 1 - bits.OnesCount16(p.some)) >> 16)
	return p.lacks & (^p.some | spare)
}

func (p *paths) join(from paths, free, digits uint16) {
	p.some |= from.some | digits
	p.lacks |= free &^ (digits & uint16((int32(digits&(digits-1))-1)>>31))
}

// unroll unrolls an automaton along cells, for the candidates that they have now.
func (s *solver) unroll(q Sequence) *sequence {
	cells, next, accept := q.Cells, q.Next, q.Accepts
	k := &sequence{cells: cells, nodes: 2, live: len(s.live), distinct: true}
	states, first := []int16{0}, int32(0)
	node := make([]int32, len(next))
	set := setOf(cells)
	for i, c := range cells {
		k.distinct = k.distinct && set.without(s.peers[c]) == only[c] && set.len() == len(cells)
		var later []int16
		base := int32(k.nodes)
		for j, state := range states {
			for m := s.digits[c]; m != 0; m &= m - 1 {
				to := next[state][lowest(m)]
				switch {
				case to < 0, i == len(cells)-1 && !accept[to]:
					continue
				case i == len(cells)-1:
					node[to] = 1
				case node[to] < base:
					node[to] = int32(k.nodes)
					k.nodes++
					later = append(later, to)
				}
				if n := len(k.steps) - 1; n >= 0 && k.steps[n].from == first+int32(j) && k.steps[n].to == node[to] {
					k.steps[n].digits |= m & -m
				} else {
					k.steps = append(k.steps, step{first + int32(j), node[to], m & -m, c, uint16(i)})
				}
			}
		}
		states, first = later, base
	}
	for n := len(k.steps); n > 0; n -= 64 {
		s.live = append(s.live, 1<<n-1)
	}
	if len(s.marks) < k.nodes {
		s.marks = make([]mark, k.nodes)
	}
	if len(s.taken) < len(k.steps) {
		s.taken = make([]taken, len(k.steps))
	}
	return k
}

func (k *sequence) narrow(s *solver) bool {
	marks, live, n := s.marks[:k.nodes], s.live[k.live:][:(len(k.steps)+63)/64], 0
	clear(marks)
	marks[0].before, marks[1].after = paths{1, 0x3fe}, paths{1, 0x3fe}
	var repeat uint16
	if !k.distinct {
		repeat = 0x3fe
	}
	for w, m := range live {
		for live[w] = 0; m != 0; m &= m - 1 {
			i := w*64 + bits.TrailingZeros64(m)
			st := &k.steps[i]
			before := marks[st.from].before
			free := before.free(int(st.at)) | repeat&-(before.some&1)
			if digits := st.digits & s.digits[st.cell] & free; digits != 0 {
				marks[st.to].before.join(before, free, digits)
				s.taken[n] = taken{int32(i), digits}
				n++
			}
		}
	}
	var used [128]uint16
	for n--; n >= 0; n-- {
		t := s.taken[n]
		st := &k.steps[t.index]
		from, after := &marks[st.from], marks[st.to].after
		free := after.free(len(k.cells)-1-int(st.at)) | repeat&-(after.some&1)
		digits := t.digits & free
		if k.distinct {
			// A digit cannot stand on both sides, and the line needs enough of them.
			if from.before.lacks|after.lacks != 0x3fe || bits.OnesCount16(from.before.some|after.some|digits) <= len(k.cells) {
				continue
			}
		}
		if digits != 0 {
			from.after.join(after, free, digits)
			used[st.cell] |= digits
			live[t.index>>6] |= 1 << (t.index & 63)
		}
	}
	if marks[0].after.some == 0 {
		return false
	}
	for _, c := range k.cells {
		s.keep(c, used[c])
	}
	for needed := 0x3fe &^ marks[0].after.lacks; needed != 0 && k.distinct && len(k.cells) < s.size; needed &= needed - 1 {
		d := lowest(needed)
		s.confine(d, s.places[d].and(setOf(k.cells)))
	}
	return true
}
