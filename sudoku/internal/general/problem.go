package general

import (
	"maps"
	"slices"
)

// A Problem is a puzzle, as constraints on its cells.
type Problem struct {
	Size      int
	Allowed   [81]uint16 // The digits that each cell may hold.
	Houses    [][]uint8  // The rows, the columns, any boxes, and any others: 64 at most.
	Distincts []Distinct
	Pairs     []Pair
	Sums      []Sum
	Sequences []Sequence
}

// A Distinct says that up to nine cells differ, and hold one of Sets if there are any.
type Distinct struct {
	Cells []uint8
	Sets  []uint16
}

// A Pair says that where First holds d, Second holds one of Partners[d].
type Pair struct {
	First, Second uint8
	Partners      [10]uint16
}

// A Sum says that the digits of cells, times their weights, add up to Total. No cell stands twice, and no weight is 0.
type Sum struct {
	Cells   []uint8
	Weights []int
	Total   int
}

// A Sequence says that an automaton, starting in state 0, accepts the digits of one or more cells.
type Sequence struct {
	Cells   []uint8
	Next    [][10]int16 // By state and digit: the next state, or -1 to reject.
	Accepts []bool
}

// load sets up a new solver for p.
func (s *solver) load(p *Problem) {
	s.size = p.Size
	for h, cells := range p.Houses {
		house := s.addClique(cells)
		s.houseCells[h], s.open = house, s.open.or(house)
		for _, c := range cells {
			s.housesOf[c] |= 1 << h
			s.digits[c] = 2<<s.size - 2
		}
	}
	s.suspect(s.open, float32(s.open.len()))
	s.houseCount, s.usual, s.linked = len(p.Houses), s.hasUsualBoxes(), s.open
	for d := 1; d <= s.size; d++ {
		s.places[d], s.missing[d] = s.open, 1<<len(p.Houses)-1
	}
	for c := range s.open.all {
		s.keep(c, p.Allowed[c])
	}

	for _, k := range p.Distincts {
		if cells := s.addClique(k.Cells); len(k.Sets) > 0 {
			s.addDistinct(cells, listed(k.Sets))
		}
	}
	tables := make(map[[10]uint16]*[2][512]uint16)
	for _, k := range p.Pairs {
		s.addPair(k, tables)
	}
	for _, k := range p.Sums {
		weighing := make(map[int]bitSet)
		for i, c := range k.Cells {
			weighing[k.Weights[i]] = weighing[k.Weights[i]].or(only[c])
		}
		var groups []group
		for _, weight := range slices.Sorted(maps.Keys(weighing)) {
			groups = s.split(groups, weighing[weight], weight)
		}
		s.addSum(groups, k.Total)
		if cells, ok := weighing[1]; ok && len(weighing) == 1 {
			s.cages = append(s.cages, equation{plus: cells, total: k.Total})
		}
	}
	for _, k := range p.Sequences {
		s.add(s.unroll(k), setOf(k.Cells))
	}
	s.given = len(s.constraints)
}

// addClique makes cells peers of each other, and returns their set.
func (s *solver) addClique(cells []uint8) bitSet {
	set := setOf(cells)
	for _, c := range cells {
		s.peers[c] = s.peers[c].or(set.without(only[c]))
	}
	if len(cells) > 2 {
		s.cliques = append(s.cliques, set)
	}
	return set
}

// addPair links two cells both ways. Pairs of one relation share their tables.
func (s *solver) addPair(k Pair, tables map[[10]uint16]*[2][512]uint16) {
	first, second := k.First, k.Second
	var twins uint16 // The digits that both may hold at once.
	for d := range k.Partners {
		if s.peers[first].has(second) {
			k.Partners[d] &^= 1 << d
		}
		twins |= k.Partners[d] & (1 << d)
	}
	if twins == 0 {
		s.addClique([]uint8{first, second})
	}
	t := tables[k.Partners]
	if t == nil {
		t = new([2][512]uint16)
		tables[k.Partners] = t
		for d := 1; d <= 9; d++ {
			var back uint16
			for other, partners := range k.Partners {
				back |= partners >> d & 1 << other
			}
			for lower := range 1 << (d - 1) {
				t[0][1<<(d-1)|lower], t[1][1<<(d-1)|lower] = t[0][lower]|k.Partners[d], t[1][lower]|back
			}
		}
	}
	s.links[first] = append(s.links[first], link{second, &t[0]})
	s.links[second] = append(s.links[second], link{first, &t[1]})
	both := only[first].or(only[second])
	s.paired = s.paired.or(both)
	s.suspect(both, 2)
}

// add adds a constraint on cells, and puts it in the queue.
func (s *solver) add(k constraint, cells bitSet) {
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
