package general

import (
	"math/bits"
	"slices"
)

// An equation says that the cells of plus, less those of minus, add up to total. A cage is one with no minus.
type equation struct {
	plus, minus bitSet
	total       int
}

// less returns e less a cage, which must share no cell with e.minus.
func (e equation) less(cage equation) equation {
	return equation{e.plus.without(cage.plus), e.minus.or(cage.plus.without(e.plus)), e.total - cage.total}
}

// unplaced returns a cage without its placed cells.
func (s *solver) unplaced(cage equation) equation {
	for c := range cage.plus.without(s.open).all {
		cage.total -= lowest(s.digits[c])
	}
	return equation{plus: cage.plus.and(s.open), total: cage.total}
}

// measure returns the number of e's groups, and its slack: how far its total is from the least
// or the most that its cells can give. The less slack a sum has, the sooner it narrows.
func (s *solver) measure(e equation) (groups, slack int) {
	var least, most [2]int
	for side, cells := range [2]bitSet{e.plus, e.minus} {
		for ; !cells.empty(); groups++ {
			clique := s.largestClique(cells)
			n := clique.len()
			least[side] += n * (n + 1) / 2
			most[side] += n * (2*s.size + 1 - n) / 2
			cells = cells.without(clique)
		}
	}
	return groups, min(e.total-least[0]+most[1], most[0]-least[1]-e.total)
}

// derive adds the most promising of the sums that follow from the cages.
func (s *solver) derive() {
	if len(s.cages) == 0 {
		return
	}
	type candidate struct {
		equation
		cost int
	}
	var found []candidate
	seen := make(map[equation]bool)
	for i, cage := range s.cages {
		s.cages[i] = s.unplaced(cage)
		seen[s.cages[i]] = true
	}
	for region := range s.regions {
		for _, e := range s.leftovers(region) {
			if e.plus.len() < e.minus.len() {
				e = equation{e.minus, e.plus, -e.total}
			}
			if n := e.plus.len() + e.minus.len(); n == 0 || n > 10 || seen[e] {
				continue
			}
			seen[e] = true
			if groups, slack := s.measure(e); groups == 1 {
				found = append(found, candidate{e, 0})
			} else if slack <= 14 {
				found = append(found, candidate{e, slack + 2*groups})
			}
		}
	}

	// Long cages that run through the same houses can be nearly as tight together as apart.
	var long []candidate
	for _, cage := range s.cages {
		if groups, slack := s.measure(cage); groups > 1 && cage.plus.len() >= 3 {
			long = append(long, candidate{cage, slack})
		}
	}
	for i := 0; i < min(len(long), 60); i++ {
		for _, b := range long[:i] {
			a := long[i]
			e := equation{plus: a.plus.or(b.plus), total: a.total + b.total}
			if !a.plus.and(b.plus).empty() || seen[e] {
				continue
			}
			if _, slack := s.measure(e); slack < min(a.cost, b.cost)+8 && slack <= a.cost+b.cost-2 {
				seen[e] = true
				long, found = append(long, candidate{e, slack}), append(found, candidate{e, slack})
			}
		}
	}

	slices.SortStableFunc(found, func(a, b candidate) int { return a.cost - b.cost })
	for _, e := range found[:min(len(found), 40)] {
		s.addSum(s.split(s.split(nil, e.plus, 1), e.minus, -1), e.total)
	}
}

// regions visits some areas that are made of whole houses: each house, each run of rows or columns, and a few boxes together.
func (s *solver) regions(yield func(bitSet) bool) {
	n, houses := s.size, s.houseCells[:s.houseCount]
	for i, cells := range houses {
		yield(cells)
		for j := i + 1; i < 2*n && j%n != 0; j++ {
			cells = cells.or(houses[j])
			yield(cells)
		}
	}
	var unions [512]bitSet
	for boxes := uint(1); boxes < 1<<n && len(houses) >= 3*n; boxes++ {
		unions[boxes] = unions[boxes&(boxes-1)].or(houses[2*n+bits.TrailingZeros(boxes)])
		// Where there are no boxes, these are other houses, which may overlap.
		if count := bits.OnesCount(boxes); count > 1 && count <= 4 && unions[boxes].len() == count*n {
			yield(unions[boxes])
		}
	}
}

// leftovers applies the rule of 45. It returns what is left of a region's sum without the cages
// that lie wholly in it, then without those mostly in it, and then without all that touch it.
func (s *solver) leftovers(region bitSet) (left [3]equation) {
	whole := s.unplaced(equation{plus: region, total: region.len() * (s.size + 1) / 2})
	e := whole
	for i := range left {
		for _, cage := range s.cages {
			inside := cage.plus.and(whole.plus)
			if inside.empty() || !inside.without(e.plus).empty() || !cage.plus.and(e.minus).empty() {
				continue // It is elsewhere, or overlaps a cage that has been taken.
			}
			if inside == cage.plus || i == 1 && 2*inside.len() > cage.plus.len() || i == 2 {
				e = e.less(cage)
			}
		}
		if e != whole {
			left[i] = e
		}
	}
	return left
}
