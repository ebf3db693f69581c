package general

import (
	"maps"
	"slices"
	"sync"
)

// This file has the calls that state a problem. Make them in the order in which they stand here.

var solvers = sync.Pool{New: func() any { return new(Solver) }}

// New starts a problem from the digits that each cell may hold, and its houses:
// the rows, the columns, any boxes, and any others, 64 at most.
func New(size int, houses [][]uint8, allowed *[81]uint16) *Solver {
	s := solvers.Get().(*Solver)
	*s = Solver{size: size, scores: scores{inflation: 1}, relations: make(map[[10]uint16]*[2][512]uint16)}
	for h, cells := range houses {
		house := s.addClique(cells)
		s.houseCells[h], s.open = house, s.open.or(house)
		for _, c := range cells {
			s.housesOf[c] |= 1 << h
			s.digits[c] = 2<<size - 2
		}
	}
	s.suspect(s.open, float32(s.open.len()))
	s.houseCount, s.usual, s.linked = len(houses), s.hasUsualBoxes(), s.open
	for d := 1; d <= size; d++ {
		s.places[d], s.missing[d] = s.open, 1<<len(houses)-1
	}
	for c := range s.open.all {
		s.keep(c, allowed[c])
	}
	return s
}

// Distinct says that up to nine cells differ, and hold one of sets if there are any.
func (s *Solver) Distinct(cells []uint8, sets []uint16) {
	var picked bitSet
	for _, set := range sets {
		picked = picked.or(only[indexOf[set>>1]])
	}
	if clique := s.addClique(cells); len(sets) > 0 {
		s.addDistinct(clique, picked)
	}
}

// Pair says that where first holds d, second holds one of partners[d].
func (s *Solver) Pair(first, second uint8, partners [10]uint16) {
	var twins uint16 // The digits that both may hold at once.
	for d := range partners {
		if s.peers[first].has(second) {
			partners[d] &^= 1 << d
		}
		twins |= partners[d] & (1 << d)
	}
	if twins == 0 {
		s.addClique([]uint8{first, second})
	}
	t := s.relations[partners]
	if t == nil {
		t = new([2][512]uint16)
		s.relations[partners] = t
		for d := 1; d <= 9; d++ {
			var back uint16
			for other, digits := range partners {
				back |= digits >> d & 1 << other
			}
			for lower := range 1 << (d - 1) {
				t[0][1<<(d-1)|lower], t[1][1<<(d-1)|lower] = t[0][lower]|partners[d], t[1][lower]|back
			}
		}
	}
	s.links[first] = append(s.links[first], link{second, &t[0]})
	s.links[second] = append(s.links[second], link{first, &t[1]})
	both := only[first].or(only[second])
	s.paired = s.paired.or(both)
	s.suspect(both, 2)
}

// Sum says that the digits of cells, times their weights, add up to total. No cell stands twice, and no weight is 0.
func (s *Solver) Sum(cells []uint8, weights []int, total int) {
	weighing := make(map[int]bitSet)
	for i, c := range cells {
		weighing[weights[i]] = weighing[weights[i]].or(only[c])
	}
	var groups []group
	for _, weight := range slices.Sorted(maps.Keys(weighing)) {
		groups = s.split(groups, weighing[weight], weight)
	}
	s.addSum(groups, total)
	if cage, ok := weighing[1]; ok && len(weighing) == 1 {
		s.cages = append(s.cages, equation{plus: cage, total: total})
	}
}

// Sequence says that an automaton, starting in state 0, accepts the digits of one or more cells.
// By state and digit, next has the next state, or -1 to reject.
func (s *Solver) Sequence(cells []uint8, next [][10]int16, accepts []bool) {
	s.add(s.unroll(cells, next, accepts), setOf(cells))
}

// addClique makes cells peers of each other, and returns their set.
func (s *Solver) addClique(cells []uint8) bitSet {
	set := setOf(cells)
	for _, c := range cells {
		s.peers[c] = s.peers[c].or(set.without(only[c]))
	}
	if len(cells) > 2 {
		s.cliques = append(s.cliques, set)
	}
	return set
}

// add adds a constraint on cells, and puts it in the queue.
func (s *Solver) add(k constraint, cells bitSet) {
	i := len(s.constraints)
	if i%64 == 0 {
		s.queues = append(s.queues, queue{})
	}
	s.constraints = append(s.constraints, entry{constraint: k, cells: cells})
	q := &s.queues[i/64]
	q.waiting |= 1 << (i % 64)
	for c := range cells.all {
		q.watching[c] |= 1 << (i % 64)
	}
	s.suspect(cells, 20)
}
