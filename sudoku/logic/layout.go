package logic

import (
	"slices"
	"sync"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A layout is a puzzle's rules, as the tables that finders read. It never changes, so boards share it.
type layout struct {
	rules sudoku.Rules
	// scanOrder lists the houses as Sukaku Explainer tries them: boxes, columns, rows, and then any
	// others. Ties between steps then fall the same way, which now and then decides a rating.
	scanOrder []sudoku.House
	boxes     int // How many of scanOrder are boxes.

	cellsOf  [sudoku.MaxHouses]cellSet
	listOf   [sudoku.MaxHouses][]sudoku.Cell
	peersOf  [sudoku.NumCells]cellSet
	housesOf [sudoku.NumCells][]sudoku.House // Its box, its row, its column, and then any others.

	crossing [sudoku.MaxHouses][]sudoku.House // For a box, the lines with which it shares several cells, and for a line, the boxes.

	demands    []*Demand        // Those of the clues.
	allDemands func() []*Demand // With those of the rule of 45, which are slow to find.
	pairs      [][]*Demand      // By clue: its pairs, unless they make a line that rises.
	syllabus   []topic
}

var classicLayout = newLayout(sudoku.Rules{})

// lastLayouts holds the layout that each core used last, since the same rules tend to come many times in a row.
var lastLayouts sync.Pool

func layoutOf(r sudoku.Rules) *layout {
	if r == classicLayout.rules {
		return classicLayout
	}
	l, _ := lastLayouts.Get().(*layout)
	if l == nil || l.rules != r {
		l = newLayout(r)
	}
	lastLayouts.Put(l)
	return l
}

func newLayout(r sudoku.Rules) *layout {
	l := &layout{rules: r, scanOrder: inOrder(r.Houses(), sudoku.Box, sudoku.Column, sudoku.Row)}
	for _, h := range r.Houses() {
		l.cellsOf[h], l.listOf[h] = setOf(r.CellsOf(h)...), r.CellsOf(h)
		if h.Kind() == sudoku.Box {
			l.boxes++
		}
	}
	for _, c := range r.Cells() {
		l.peersOf[c], l.housesOf[c] = setOf(r.Peers(c)...), inOrder(r.HousesOf(c), sudoku.Box, sudoku.Row, sudoku.Column)
	}
	usual := l.scanOrder[:l.boxes+2*r.Size()]
	for _, base := range usual {
		for _, cover := range usual {
			if base != cover && l.cellsOf[base].and(l.cellsOf[cover]).size() > 1 {
				l.crossing[base] = append(l.crossing[base], cover)
			}
		}
	}
	switch l.findDemands(); {
	case l.demands != nil:
		l.syllabus = clueSyllabus
	case r.IsPlain():
		l.syllabus = plainSyllabus
	default:
		l.syllabus = peerSyllabus
	}
	return l
}

// inOrder returns houses with those of the given kinds first.
func inOrder(houses []sudoku.House, kinds ...sudoku.HouseKind) []sudoku.House {
	rank := func(h sudoku.House) int { return int(uint8(slices.Index(kinds, h.Kind()))) } // Which makes -1 the last.
	houses = slices.Clone(houses)
	slices.SortStableFunc(houses, func(g, h sudoku.House) int { return rank(g) - rank(h) })
	return houses
}

// watchers returns the cells that see every cell of s.
func (l *layout) watchers(s cellSet) cellSet {
	seeing := everywhere
	for c := range s.all() {
		seeing = seeing.and(l.peersOf[c])
	}
	return seeing
}

// seenFrom returns the cells that see any cell of s.
func (l *layout) seenFrom(s cellSet) (seen cellSet) {
	for c := range s.all() {
		seen = seen.or(l.peersOf[c])
	}
	return seen
}

// houseOf returns the first house that holds all of s, if any does.
func (l *layout) houseOf(s cellSet) (sudoku.House, bool) {
	for _, h := range l.housesOf[s.first()] {
		if s.within(l.cellsOf[h]) {
			return h, true
		}
	}
	return 0, false
}

// housesAround returns how many houses hold all of s.
func (l *layout) housesAround(s cellSet) (houses int) {
	for _, h := range l.housesOf[s.first()] {
		if s.within(l.cellsOf[h]) {
			houses++
		}
	}
	return houses
}

// span returns the cells that lie in any of houses.
func (l *layout) span(houses []sudoku.House) (cells cellSet) {
	for _, h := range houses {
		cells = cells.or(l.cellsOf[h])
	}
	return cells
}
