package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// partialLoops finds the unique rectangles and loops of up to eight cells that
// play has worn down: a cell has lost one of the two digits, or is an entry. The
// argument holds as long as no cell is a given. Without these, a right digit
// entered early could make the rest of a puzzle harder.
func partialLoops(b *board, yield func(Step)) {
	if !b.swappable() {
		return
	}
	entries := everywhere.minus(b.open).minus(b.givens)
	options := b.places // For each digit, the cells other than givens that hold it or can.
	for d, cells := range b.placed {
		options[d] = options[d].or(cells.and(entries))
	}
	s := loopSearch{board: b, longest: 8}
	s.yield = func(step Step) {
		if step.Technique == UniqueRectangle && setOf(step.Cells...).meets(entries) {
			step.Technique = AvoidableRectangle
		}
		yield(step)
	}
	pairs := b.sized(2, 2)
	for x := range sudoku.AllDigits.All() {
		for y := range (sudoku.AllDigits &^ (1 << x)).All() {
			s.pair, s.usable = sudoku.DigitsOf(x, y), [2]cellSet{options[x], options[y]}
			// A loop starts at a cell that has no other digit.
			for start := range options[x].and(entries.or(pairs.and(b.places[y]))).all() {
				s.visit(make([]sudoku.Cell, 0, s.longest), start, [2]uint32{}, 0, 0)
				s.usable[0] = s.usable[0].minus(only(start))
			}
		}
	}
}

// linkedRectangles finds the rectangles in which strong links do the work: the
// hidden rectangle, and Form 5 of the unique rectangle.
func linkedRectangles(b *board, yield func(Step)) {
	if !b.swappable() {
		return
	}
	for corner := range b.sized(2, 2).all() {
		for opposite := range b.open.minus(b.peersOf[corner].with(corner)).all() {
			cells := [4]sudoku.Cell{corner, sudoku.CellAt(corner.Row(), opposite.Column()), opposite, sudoku.CellAt(opposite.Row(), corner.Column())}
			inTwoBoxes := b.cellsOf[b.housesOf[corner][0]].meets(setOf(cells[1], cells[3]))
			if inTwoBoxes && setOf(cells[:]...).within(b.open) {
				b.linkedRectangle(cells, yield)
			}
		}
	}
}

// linkedRectangle tries the rectangle whose first corner has two candidates.
func (b *board) linkedRectangle(cells [4]sudoku.Cell, yield func(Step)) {
	pair, corners, sides := b.marks[cells[0]], setOf(cells[:]...), setOf(cells[1], cells[3])
	near, far := b.housesOf[cells[0]][1:], b.housesOf[cells[2]][1:] // A row and a column each.
	for x := range pair.All() {
		y := (pair &^ (1 << x)).Lowest()
		if !sides.within(b.places[x]) || !b.marks[cells[2]].Has(y) || !b.span(far).and(b.places[x]).within(corners) {
			continue
		}
		digits := []sudoku.Digit{x, y}
		if b.marks[cells[2]] == pair && b.span(near).and(b.places[x]).within(corners) {
			yield(Step{
				Form: 5, Houses: slices.Sorted(slices.Values(slices.Concat(near, far))), Cells: slices.Clone(cells[:]),
				Digits: digits, Escapes: b.among(sides, ^pair), Eliminate: b.among(sides, 1<<x),
			})
		}
		yield(Step{Technique: HiddenRectangle, Houses: slices.Clone(far), Cells: slices.Clone(cells[:]), Digits: digits, Eliminate: []Candidate{{cells[2], y}}})
	}
}

// simpleBUGs finds the BUG with one spare candidate. The scale rates it 5.6, but
// a player sees it at a glance: it is in the only cell with three candidates.
func simpleBUGs(b *board, yield func(Step)) {
	bugPatterns(b, func(s Step) {
		if len(s.Escapes) == 1 {
			s.Rating = 50
			yield(s)
		}
	})
}
