package general

import "math/bits"

// A catalog lists all sets of so many digits, by rising sum. They are 126 at most, so a bitSet can pick some of them.
type catalog struct {
	sets    [128]uint16
	sums    [128]uint8
	meeting [512]bitSet // By digits>>1: the sets that have any of those digits.
	below   [47]bitSet  // The sets whose sum is less than each number.
}

// catalogs has a catalog for each number of digits. A set stands in its own at indexOf[set>>1].
var catalogs, indexOf = func() (all [10]catalog, index [512]uint8) {
	var bySum [46][]uint16
	for set := uint16(0); set < 1<<10; set += 2 {
		sum := 0
		for m := set; m != 0; m &= m - 1 {
			sum += lowest(m)
		}
		bySum[sum] = append(bySum[sum], set)
	}
	for n := range all {
		k := &all[n]
		for sum, sets := range bySum {
			k.below[sum+1] = k.below[sum]
			for _, set := range sets {
				if i := k.below[sum+1].len(); bits.OnesCount16(set) == n {
					k.sets[i], k.sums[i], index[set>>1] = set, uint8(sum), uint8(i)
					k.below[sum+1] = k.below[sum+1].or(only[i])
					for m := set >> 1; m != 0; m &= m - 1 {
						k.meeting[m&-m] = k.meeting[m&-m].or(only[i])
					}
				}
			}
		}
		for m := range k.meeting {
			k.meeting[m] = k.meeting[m&-m].or(k.meeting[m&(m-1)])
		}
	}
	return all, index
}()

// between returns the sets whose sum is from least to most.
func (k *catalog) between(least, most int) bitSet {
	return k.below[min(max(most+1, 0), 46)].without(k.below[min(max(least, 0), 46)])
}

// A group is up to nine cells that are all peers.
type group struct {
	list    [9]uint8
	n       uint8
	cells   bitSet
	catalog *catalog
	weight  int // Of each cell, in a sum.
}

func newGroup(cells bitSet, weight int) group {
	g := group{cells: cells, catalog: &catalogs[cells.len()], weight: weight}
	for c := range cells.all {
		g.list[g.n] = c
		g.n++
	}
	return g
}

// possible returns those of sets that have a candidate of each of g's cells, and no other digit.
func (s *Solver) possible(g *group, sets bitSet) bitSet {
	var all uint16
	for _, c := range g.list[:g.n] {
		all |= s.digits[c]
		sets = sets.and(g.catalog.meeting[s.digits[c]>>1&511])
	}
	return sets.without(g.catalog.meeting[^all>>1&511])
}

// To work on six cells at once, fit packs their candidates into lanes of ten bits, with digit d at bit d-1.
const ones = 1 | 1<<10 | 1<<20 | 1<<30 | 1<<40 | 1<<50 // A value times this stands in every lane.

// filled returns 511 in each lane where x is not 0.
func filled(x uint64) uint64 {
	carries := (x + 511*ones) & (512 * ones)
	return carries - carries>>9
}

// fit narrows g's cells to some possible sets, and reports whether they can hold any.
// It looks for singles within each set, and keeps the candidates that are left in some set.
// Open cells beyond the six lanes wait until others are placed.
func (s *Solver) fit(g *group, sets bitSet) bool {
	open := g.cells.and(s.open)
	if open.empty() {
		return !sets.empty()
	}
	var cells [16]uint8
	var packed, used uint64
	var once, twice uint16
	n := 0
	for rest := open; !rest.empty(); n++ {
		cells[n&15], rest = rest.next()
		digits := s.digits[cells[n&15]] >> 1
		packed, used = packed<<10|uint64(digits), used<<10|1
		once, twice = once|digits, twice|once&digits
	}
	packed, used = packed&(511*ones), used&ones
	unique := packed & (uint64(once&^twice) * ones) // The candidates that no other cell has.

	var kept uint64
	needed := once // The digits that every set has.
	for i := uint8(0); !sets.empty(); {
		i, sets = sets.next()
		set := g.catalog.sets[i] >> 1
		x := packed & (uint64(set) * ones)
		forced := filled(x & unique) // Lanes with a hidden single.
		x &= ^forced | unique
		undecided := filled(x & (x - used))
		singles := x &^ undecided
		taken := singles | singles>>30
		taken = (taken | taken>>10 | taken>>20) & 511
		x &^= taken * ones & undecided
		// A set fails if a cell must hold two digits, or two cells one digit, or a cell has none left.
		fails := unlessZero(forced&undecided | uint64(bits.OnesCount64(singles)^bits.OnesCount64(taken)) | (filled(x) ^ 511*used))
		kept, needed = kept|x&^fails, needed&(set|uint16(fails))
		if kept^packed|uint64(needed) == 0 {
			return true
		}
	}
	if kept == 0 {
		return false
	}
	for gone := packed &^ kept; gone != 0; {
		lane := bits.TrailingZeros64(gone) / 10
		s.keep(cells[(n-1-lane)&15], uint16(kept>>(10*lane)&511)<<1)
		gone &^= 511 << (10 * lane)
	}
	for needed <<= 1; needed != 0; needed &= needed - 1 {
		d := lowest(needed)
		s.confine(d, s.places[d].and(open))
	}
	return true
}

// A distinct says that a group holds one of some sets of digits.
type distinct struct {
	group
	sets bitSet
}

// addDistinct makes cells, which are all peers, hold one of sets.
func (s *Solver) addDistinct(cells, sets bitSet) {
	for _, e := range s.constraints {
		if k, ok := e.constraint.(*distinct); ok && e.cells == cells {
			k.sets = k.sets.and(sets)
			s.changed = s.changed.or(cells)
			return
		}
	}
	s.add(&distinct{newGroup(cells, 1), sets}, cells)
}

func (k *distinct) narrow(s *Solver) bool { return s.fit(&k.group, s.possible(&k.group, k.sets)) }
