package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// wWings finds two cells with the same two candidates that a strong link joins.
func wWings(b *board, yield func(Step)) {
	pairs := b.sized(2, 2)
	for first := range pairs.all() {
		pairs = pairs.minus(only(first))
		for last := range pairs.minus(b.peersOf[first]).all() {
			if b.marks[last] != b.marks[first] {
				continue
			}
			for x := range b.marks[first].All() {
				b.wWingsOn(first, last, x, yield)
			}
		}
	}
}

func (b *board) wWingsOn(first, last sudoku.Cell, x sudoku.Digit, yield func(Step)) {
	z := (b.marks[first] &^ (1 << x)).Lowest()
	victims := b.among(b.watchers(setOf(first, last)), 1<<z)
	if victims == nil {
		return
	}
	for _, h := range b.scanOrder {
		ends := b.in(h, x)
		if ends.size() != 2 || ends.meets(setOf(first, last)) {
			continue
		}
		for near := range ends.and(b.peersOf[first]).all() {
			far := ends.minus(only(near)).first()
			if !b.peersOf[last].has(far) {
				continue
			}
			line := []literal{lacking(first, z), holding(first, x), lacking(near, x), holding(far, x), lacking(last, x), holding(last, z)}
			s := chainStep(WWing, 44, line, b.linkCause)
			s.Chain[3].House = h
			s.Houses, s.Digits, s.Eliminate = []sudoku.House{h}, []sudoku.Digit{x, z}, victims
			yield(s)
		}
	}
}

// linkCause returns why to follows from from, in a chain whose links are known to hold.
func (b *board) linkCause(from, to literal) cause {
	house, shared := b.houseOf(setOf(from.cell(), to.cell()))
	switch {
	case from.cell() == to.cell() && to.holds():
		return cause{reason: LastDigit}
	case from.cell() == to.cell():
		return cause{reason: CellTaken}
	case to.holds():
		return cause{reason: LastPlace, house: house}
	case shared:
		return cause{reason: HouseTaken, house: house}
	default:
		return cause{reason: PeerTaken}
	}
}

// longestRemotePairs bounds the cells of a chain, and so the number of chains tried.
const longestRemotePairs = 10

// remotePairs finds chains of cells that all have the same two candidates.
func remotePairs(b *board, yield func(Step)) {
	pairs := b.sized(2, 2)
	var extend func(path []sudoku.Cell, unused cellSet)
	extend = func(path []sudoku.Cell, unused cellSet) {
		last := path[len(path)-1]
		// Each chain is met from both ends; one will do.
		if len(path) >= 4 && len(path)%2 == 0 && path[0] < last {
			b.remotePairsOn(path, yield)
		}
		for next := range unused.and(b.peersOf[last]).all() {
			if len(path) < longestRemotePairs {
				extend(append(path, next), unused.minus(only(next)))
			}
		}
	}
	for start := range pairs.all() {
		alike := pairs.minus(only(start))
		for d := range b.marks[start].All() {
			alike = alike.and(b.places[d])
		}
		if alike.size() >= 3 {
			extend([]sudoku.Cell{start}, alike)
		}
	}
}

func (b *board) remotePairsOn(path []sudoku.Cell, yield func(Step)) {
	pair, outside := b.marks[path[0]], everywhere.minus(setOf(path...))
	// Unless the two ends have a victim, a shorter chain does the same work.
	if b.among(b.watchers(setOf(path[0], path[len(path)-1])).and(outside), pair) == nil {
		return
	}
	digits := slices.Collect(pair.All())
	var groups [2]cellSet
	var line []literal
	for i, c := range path {
		groups[i%2], line = groups[i%2].with(c), append(line, lacking(c, digits[i%2]), holding(c, digits[1-i%2]))
	}
	s := chainStep(RemotePairs, 40, line, b.linkCause)
	s.Groups, s.Eliminate = [][]sudoku.Cell{groups[0].list(), groups[1].list()}, b.among(b.seenFromBoth(groups), pair)
	yield(s)
}

// shortXYChains finds the XY-chains of up to eight cells. The scale rates them with
// all other chains, from 7.0, but players find them before any large wing or fish.
func shortXYChains(b *board, yield func(Step)) {
	const mostCells = 8
	t := new(trail)
	for _, c := range b.among(b.open, sudoku.AllDigits) {
		t.follow(b, inCells, holding(c.Cell, c.Digit), 2*mostCells+1)
		if !t.clashed {
			continue
		}
		s := t.openChain(chainKind{open: XYChain})
		s.Rating = Rating(47 + max(len(s.Chain)/2, 4))
		if len(s.Eliminate) > 0 {
			yield(s)
		}
	}
}
