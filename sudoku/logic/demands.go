package logic

import (
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Demand is what a clue, or the rule of 45, asks of some cells beyond that they
// differ. It is a constraint of the rules, but that a Sum whose cells all see each
// other has the Sets that make it, and that a line of rising pairs is one
// demand, with all the line's Cells.
type Demand struct {
	sudoku.Constraint

	// The rule of 45 finds a Sum by setting Cages against whole Houses. Its Clue is then -1.
	Houses []sudoku.House
	Cages  []*Demand

	cells  cellSet
	rising bool
	groups [][]int    // For a sum: its places, in groups of one weight whose cells all see each other.
	partOf [16]uint64 // A bit for each set of digits that is part of one of Sets.
}

// findDemands works out the demands of the layout's rules.
func (l *layout) findDemands() {
	var cages []*Demand
	last := new(Demand)
	l.pairs = make([][]*Demand, len(l.rules.Clues()))
	for _, k := range l.rules.Constraints() {
		sameClue := len(l.demands) > 0 && last.Clue == k.Clue
		rising := k.Kind == sudoku.Pair && l.rises(k)
		switch {
		case k.Kind == sudoku.Allowed || k.Kind == sudoku.Distinct && k.Sets == nil: // These are in the candidates and the peers.
		case sameClue && rising && last.rising && last.Relation == k.Relation && last.Cells[len(last.Cells)-1] == k.Cells[0] && !last.cells.has(k.Cells[1]):
			last.Cells, last.cells = append(slices.Clip(last.Cells), k.Cells[1]), last.cells.with(k.Cells[1])
		case sameClue && k.Kind == sudoku.Sum && last.Kind == sudoku.Distinct && last.cells == setOf(k.Cells...):
			*last = *l.demand(k) // A cage says it both ways.
			cages = append(cages, last)
		default:
			last = l.demand(k)
			last.rising = rising
			l.demands = append(l.demands, last)
			if k.Kind == sudoku.Pair && !rising {
				l.pairs[k.Clue] = append(l.pairs[k.Clue], last)
			}
		}
	}
	l.allDemands = sync.OnceValue(func() []*Demand { return l.withLeftovers(cages) })
}

// demandsUpTo returns the demands that may give a step rated up to limit. Those of the clues come first.
func (l *layout) demandsUpTo(limit Rating) []*Demand {
	if limit < byMarks {
		return l.demands
	}
	return l.allDemands()
}

// rises reports whether a pair lies on a line, and lets its second digit be any from the first, or the one above, up.
func (l *layout) rises(k sudoku.Constraint) bool {
	step := k.Relation[1].Lowest() - 1
	for d := range l.rules.Digits().All() {
		if k.Relation[d] != l.rules.Digits()>>(d+step)<<(d+step) {
			return false
		}
	}
	return l.rules.Clues()[k.Clue].Kind.Form() == sudoku.OnLine
}

func (l *layout) demand(k sudoku.Constraint) *Demand {
	d := &Demand{Constraint: k, cells: setOf(k.Cells...)}
	if k.Kind == sudoku.Sum {
		l.groupSum(d)
	}
	for _, set := range d.Sets {
		for part := set; part != 0; part = (part - 1) & set {
			d.partOf[part/64] |= 1 << (part % 64)
		}
	}
	return d
}

// groupSum gives a sum its groups and, if it is just one, its sets.
func (l *layout) groupSum(d *Demand) {
	k := &d.Constraint
	for i, c := range k.Cells {
		apart := func(j int) bool { return k.Weights[j] != k.Weights[i] || !l.peersOf[c].has(k.Cells[j]) }
		g := slices.IndexFunc(d.groups, func(group []int) bool { return !slices.ContainsFunc(group, apart) })
		if g < 0 {
			g, d.groups = len(d.groups), append(d.groups, nil)
		}
		d.groups[g] = append(d.groups[g], i)
	}
	if len(d.groups) > 1 || k.Weights[0] != 1 {
		return
	}
	for set := range l.rules.Digits().Subsets(len(k.Cells)) {
		if set.Sum() == k.Total {
			d.Sets = append(d.Sets, set)
		}
	}
}

// The bounds of the rule of 45.
const (
	mostLeftovers = 6 // The most cells in a sum that it finds.
	mostLines     = 4 // The most rows or columns that it adds up.
)

// withLeftovers returns the demands with the sums that the rule of 45 finds, where those are small and new.
func (l *layout) withLeftovers(cages []*Demand) []*Demand {
	if cages == nil {
		return l.demands
	}
	demands := slices.Clone(l.demands)
	var used []*Demand
	for _, houses := range l.areas() {
		area := l.span(houses)
		// A cage that lies partly inside either counts, and sticks out, or leaves its inner cells over. Try
		// counting only those that are wholly inside, then all, and then those that are mostly inside.
		for _, percent := range [...]int{100, 1, 51} {
			var covered cellSet
			k := sudoku.Constraint{Kind: sudoku.Sum, Clue: -1, Total: len(houses) * l.rules.Digits().Sum()}
			used = used[:0]
			for _, cage := range cages {
				if 100*cage.cells.and(area).size() >= percent*len(cage.Cells) && !cage.cells.meets(covered) {
					covered, used, k.Total = covered.or(cage.cells), append(used, cage), k.Total-cage.Total
				}
			}
			plus, minus := area.minus(covered), covered.minus(area)
			cells := plus.or(minus)
			if len(used) == 0 || cells.empty() || cells.size() > mostLeftovers ||
				slices.ContainsFunc(demands, func(d *Demand) bool { return d.Kind == sudoku.Sum && d.cells == cells }) {
				continue
			}
			if plus.empty() {
				plus, minus, k.Total = minus, plus, -k.Total
			}
			k.Cells = append(plus.list(), minus.list()...)
			k.Weights = append(slices.Repeat([]int{1}, plus.size()), slices.Repeat([]int{-1}, minus.size())...)
			d := l.demand(k)
			d.Houses, d.Cages, demands = houses, slices.Clone(used), append(demands, d)
		}
	}
	return demands
}

// areas returns what the rule of 45 adds up: each house, two boxes that touch, and neighbouring lines.
func (l *layout) areas() (areas [][]sudoku.House) {
	for _, h := range l.scanOrder {
		areas = append(areas, []sudoku.House{h})
	}
	for i, box := range l.scanOrder[:l.boxes] {
		for _, other := range l.scanOrder[i+1 : l.boxes] {
			if slices.ContainsFunc(l.listOf[box], func(c sudoku.Cell) bool {
				return c.Column() < 8 && l.cellsOf[other].has(c+1) || l.cellsOf[other].has(c+9)
			}) {
				areas = append(areas, []sudoku.House{box, other})
			}
		}
	}
	for n := 2; n <= mostLines; n++ {
		for first := range l.rules.Size() - n + 1 {
			lines := uint16(1<<n-1) << first
			areas = append(areas, appendLines(nil, sudoku.Row, lines), appendLines(nil, sudoku.Column, lines))
		}
	}
	return areas
}
