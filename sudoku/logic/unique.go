package logic

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// swappable reports whether arguments from uniqueness hold. They swap digits
// between cells, which only plain boxes with no other rule allow.
func (b *board) swappable() bool { return b.unique && b.rules.IsPlain() }

// uniqueLoops finds unique rectangles and their longer kin.
func uniqueLoops(b *board, yield func(Step)) {
	if !b.swappable() {
		return
	}
	s := loopSearch{board: b, longest: 18, yield: yield}
	var tried cellSet
	for start := range b.sized(2, 2).all() {
		s.pair = b.marks[start]
		usable := everywhere.minus(tried)
		for d := range s.pair.All() {
			usable = usable.and(b.places[d])
		}
		s.usable = [2]cellSet{usable, usable}
		if usable.size() >= 4 {
			s.visit(make([]sudoku.Cell, 0, s.longest), start, [2]uint32{}, 0, 0)
		}
		tried = tried.with(start)
	}
}

type loopSearch struct {
	*board
	pair    sudoku.Digits
	usable  [2]cellSet // The cells that may stand at the loop's even places, and at its odd ones.
	longest int        // The most cells that a loop may have.
	yield   func(Step)
}

// visit adds c to the loop. The loop's cells take the two digits in turn, and
// houses holds, as bits, those that each digit has reached: once they are the same,
// the digits can be swapped. So far, spare cells have had further candidates, which are extra.
func (s *loopSearch) visit(loop []sudoku.Cell, c sudoku.Cell, houses [2]uint32, spare int, extra sudoku.Digits) {
	turn := len(loop) % 2
	own := uint32(1)<<s.housesOf[c][0] | 1<<s.housesOf[c][1] | 1<<s.housesOf[c][2]
	if more := s.marks[c] &^ s.pair; more != 0 {
		spare, extra = spare+1, extra|more
	}
	if houses[turn]&own != 0 || spare > 2 && extra.Len() > 1 {
		return
	}
	houses[turn] |= own
	loop = append(loop, c)
	switch {
	case houses[0] == houses[1]:
		// Each loop is met in both directions; one will do.
		if spare > 0 && loop[1] <= c && s.peersOf[loop[0]].has(c) {
			s.conclude(loop)
		}
	case len(loop) < s.longest && (len(loop) > 2 || !s.cancelled()):
		for next := range s.usable[1-turn].and(s.peersOf[c]).minus(setOf(loop...)).all() {
			s.visit(loop, next, houses, spare, extra)
		}
	}
}

func (s *loopSearch) conclude(loop []sudoku.Cell) {
	pattern := Step{
		Technique: UniqueLoop, Rating: Rating(43 + len(loop)/2), Cells: slices.Clone(loop),
		Digits: slices.Collect(s.pair.All()), Escapes: s.among(setOf(loop...), ^s.pair),
	}
	if len(loop) >= 10 {
		pattern.Rating = 50
	}
	if len(loop) == 4 {
		pattern.Technique = UniqueRectangle
	}
	s.escape(pattern, func(step Step) {
		if step.Form == 3 {
			// The scale rates a large subset by the hidden one that the house's other cells form.
			size, open := len(step.Digits)-2, s.open.and(s.cellsOf[step.Houses[0]]).size()
			switch {
			case 2*size <= open:
				step.Rating += Rating(size - 1)
			case sudoku.DigitsOf(step.Digits[2:]...)&s.pair == 0:
				step.Rating += Rating(open - size - 2)
			default:
				return
			}
		}
		s.yield(step)
	})
}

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

// bugPatterns finds the BUG, if the board is a few candidates away from one.
func bugPatterns(b *board, yield func(Step)) {
	if !b.swappable() {
		return
	}
	crowded := b.sized(3, 9)
	var certain, possible candidateSet
	for _, h := range b.scanOrder {
		for d := range sudoku.AllDigits.All() {
			if places := b.in(h, d); places.size() > 2 {
				suspects := places.and(crowded)
				if suspects.empty() {
					return
				}
				possible[d] = possible[d].or(suspects)
				if suspects.size() == 1 {
					certain[d] = certain[d].or(suspects)
				}
			}
		}
	}
	for _, escapes := range [][]Candidate{certain.list(), possible.list()} {
		if escapes != nil && b.isBUGWithout(escapes) {
			b.escape(Step{Technique: BUG, Rating: 56, Escapes: escapes}, func(s Step) {
				if s.Form > 1 {
					s.Rating++
				}
				if s.Form == 3 {
					s.Rating += Rating(len(s.Digits) - 1)
				}
				yield(s)
			})
			return
		}
	}
}

func (b *board) isBUGWithout(escapes []Candidate) bool {
	rest := *b
	rest.apply(Step{Eliminate: escapes})
	for _, h := range b.scanOrder {
		for d := range sudoku.AllDigits.All() {
			if n := rest.in(h, d).size(); n != 0 && n != 2 {
				return false
			}
		}
	}
	return rest.sized(2, 2) == b.open
}

// escape yields what follows from one of pattern's Escapes being true, in the
// four forms that [UniqueRectangle] describes.
func (b *board) escape(pattern Step, yield func(Step)) {
	var escapes candidateSet
	var cells cellSet
	var digits sudoku.Digits
	for _, e := range pattern.Escapes {
		escapes.add(only(e.Cell), 1<<e.Digit)
		cells, digits = cells.with(e.Cell), digits|1<<e.Digit
	}
	offer := func(s Step, form int, victims []Candidate, houses ...sudoku.House) {
		if s.Form, s.Houses, s.Eliminate = form, houses, victims; len(victims) > 0 {
			yield(s)
		}
	}
	if cells.size() == 1 {
		offer(pattern, 1, b.among(cells, ^digits))
		return
	}
	if digits.Len() == 1 {
		offer(pattern, 2, b.among(b.watchers(cells), digits))
	}
	for _, h := range b.housesOf[cells.first()] {
		if !cells.within(b.cellsOf[h]) {
			continue
		}
		for d := range (b.digitsIn(cells) &^ digits).All() {
			if cells.size() == 2 && b.in(h, d) == cells {
				s := pattern
				s.Digits = slices.AppendSeq([]sudoku.Digit{d}, (sudoku.DigitsOf(s.Digits...) &^ (1 << d)).All())
				offer(s, 4, slices.DeleteFunc(b.among(cells, ^sudoku.DigitsOf(d)), escapes.has), h)
			}
		}
		// Look for the naked subsets in which the cells of the escapes count as one.
		others := b.open.and(b.cellsOf[h]).minus(cells)
		var marks table
		for i, c := range b.listOf[h] {
			if others.has(c) {
				marks[i] = uint16(b.marks[c] | digits)
			}
		}
		for size := digits.Len(); digits.Len() > 1 && size <= others.size(); size++ {
			marks.choose(size-1, size, func(positions, union uint16) {
				s, partners, set := pattern, b.cellsAt(h, positions), sudoku.Digits(union)
				s.Cells, s.Digits = slices.Concat(s.Cells, partners.list()), slices.AppendSeq(slices.Clone(s.Digits), set.All())
				offer(s, 3, b.among(others.minus(partners), set), h)
			})
		}
	}
}
