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
func (s *Solver) unplaced(cage equation) equation {
	for c := range cage.plus.without(s.open).all {
		cage.total -= lowest(s.digits[c])
	}
	return equation{plus: cage.plus.and(s.open), total: cage.total}
}

// measure returns the number of e's groups, and its slack: how far its total is from the least
// or the most that its cells can give. The less slack a sum has, the sooner it narrows.
func (s *Solver) measure(e equation) (groups, slack int) {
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

// These limits keep to the sums that are likely to narrow more than they cost.
const (
	maxDerived = 40
	maxCells   = 10 // In what the cages leave of a region.
	maxSlack   = 14 // Of the same.
	maxLong    = 60 // How many long cages are tried together.
)

// A proposal is an equation that may be worth adding. The lower its cost, the likelier that is.
type proposal struct {
	equation
	cost int
}

// derive adds the most promising of the sums that follow from the cages.
func (s *Solver) derive() {
	if len(s.cages) == 0 {
		return
	}
	seen := make(map[equation]bool, 400)
	for i, cage := range s.cages {
		s.cages[i] = s.unplaced(cage)
		seen[s.cages[i]] = true
	}
	found := append(s.proposeLeftovers(seen), s.proposeUnions(seen)...)
	slices.SortStableFunc(found, func(a, b proposal) int { return a.cost - b.cost })
	for _, e := range found[:min(len(found), maxDerived)] {
		s.addSum(s.split(s.split(nil, e.plus, 1), e.minus, -1), e.total)
	}
}

// proposeLeftovers proposes what the cages leave of each region, or stick out of it by.
func (s *Solver) proposeLeftovers(seen map[equation]bool) (found []proposal) {
	for _, region := range s.regions() {
		for _, e := range s.leftovers(region) {
			if e.plus.len() < e.minus.len() {
				e = equation{e.minus, e.plus, -e.total}
			}
			if n := e.plus.len() + e.minus.len(); n == 0 || n > maxCells || seen[e] {
				continue
			}
			seen[e] = true
			if groups, slack := s.measure(e); groups == 1 {
				found = append(found, proposal{e, 0})
			} else if slack <= maxSlack {
				found = append(found, proposal{e, slack + 2*groups})
			}
		}
	}
	return found
}

// proposeUnions proposes long cages, such as little killers, added together. Where
// they run through the same houses, their union has less slack than they have between them.
func (s *Solver) proposeUnions(seen map[equation]bool) []proposal {
	var long []proposal
	for _, cage := range s.cages {
		if groups, slack := s.measure(cage); groups > 1 && cage.plus.len() > 2 {
			long = append(long, proposal{cage, slack})
		}
	}
	given := len(long)
	for i := 0; i < len(long) && i < maxLong; i++ { // It grows as it goes.
		a := long[i]
		for _, b := range long[:i] {
			e := equation{plus: a.plus.or(b.plus), total: a.total + b.total}
			if !a.plus.and(b.plus).empty() || seen[e] {
				continue
			}
			if _, slack := s.measure(e); slack < min(a.cost, b.cost)+8 && slack < a.cost+b.cost-1 {
				seen[e], long = true, append(long, proposal{e, slack})
			}
		}
	}
	return long[given:]
}

// regions returns some areas that are made of whole houses: each house, each run of rows or columns, and a few boxes together.
func (s *Solver) regions() (regions []bitSet) {
	n, houses := s.size, s.houseCells[:s.houseCount]
	for i, cells := range houses {
		regions = append(regions, cells)
		for j := i + 1; i < 2*n && j%n != 0; j++ {
			cells = cells.or(houses[j])
			regions = append(regions, cells)
		}
	}
	var unions [512]bitSet
	for boxes := uint(1); boxes < 1<<n && len(houses) >= 3*n; boxes++ {
		unions[boxes] = unions[boxes&(boxes-1)].or(houses[2*n+bits.TrailingZeros(boxes)])
		// Where there are no boxes, these are other houses, which may overlap.
		if count := bits.OnesCount(boxes); count > 1 && count <= 4 && unions[boxes].len() == count*n {
			regions = append(regions, unions[boxes])
		}
	}
	return regions
}

// leftovers applies the rule of 45. It returns what is left of a region's sum without the cages
// that lie wholly in it, then without those mostly in it, and then without all that touch it.
func (s *Solver) leftovers(region bitSet) (left [3]equation) {
	whole := s.unplaced(equation{plus: region, total: region.len() * (s.size + 1) / 2})
	e, waiting := whole, s.cages
	var room [32]equation
	for i := range left {
		rest := room[:0]
		for _, cage := range waiting {
			inside := cage.plus.and(whole.plus)
			if inside.empty() || !inside.without(e.plus).empty() || !cage.plus.and(e.minus).empty() {
				continue // It is elsewhere, or overlaps a cage that has been taken.
			}
			if inside == cage.plus || i == 1 && 2*inside.len() > cage.plus.len() || i == 2 {
				e = e.less(cage)
			} else {
				rest = append(rest, cage)
			}
		}
		waiting = rest
		if e != whole {
			left[i] = e
		}
	}
	return left
}
