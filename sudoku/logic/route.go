package logic

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A move is a step with what it takes to get there.
type move struct {
	Step
	premises candidateSet // What earlier steps must have removed.
	pattern  candidateSet // What they must have left.
	removes  candidateSet
	effort   int

	needs []*move      // The earlier moves that it rests on, directly or not.
	cost  int          // Its effort and theirs.
	gone  candidateSet // What it and they remove.
	turn  int          // When it was made.
	mark  *move        // The last move whose needs it joined.
}

// A route search looks for the cheapest way to fill one of the goal's cells. It
// makes many moves on a board of its own, remembering which rests on which, and
// keeps only those that the goal turns out to need.
type route struct {
	start *board
	goal  cellSet
	best  []Step
	cost  int
}

// A journey is one pass of a route search.
type journey struct {
	board
	initial candidateSet
	turns   int
	causes  [sudoku.NumCells][10][]*move // By cell and digit: the moves that remove that candidate.
}

// search goes in rounds through the steps that offer finds, until none is cheaper than the best route so far.
func (r *route) search(offer func(*board) []Step) {
	j := &journey{board: *r.start, initial: r.start.places}
	for before := (candidateSet{}); before != j.places && !j.cancelled(); {
		before = j.places
		var moves []*move
		for _, s := range offer(&j.board) {
			moves = append(moves, j.plan(s))
		}
		slices.SortStableFunc(moves, func(a, b *move) int { return cmp.Compare(a.cost, b.cost) })
		var placings []*move
		for _, m := range moves {
			if r.best != nil && m.cost >= r.cost {
				break
			}
			switch {
			case len(m.Place) == 0:
				j.make(m)
			case r.goal.has(m.Place[0].Cell):
				r.arrive(m)
			case placings == nil || m.cost < placings[0].cost+stepEffort:
				// A dearer one waits, as these may open a cheaper way to its cell.
				placings = append(placings, m)
			}
		}
		for _, m := range placings {
			if j.open.has(m.Place[0].Cell) {
				j.make(m)
			}
		}
	}
}

// plan works out what s needs. Where several moves remove a premise, it takes the
// one that adds least for each premise that it settles.
func (j *journey) plan(s Step) *move {
	scope := j.scope(&s)
	m := &move{
		Step: s, premises: scope.and(j.initial).minus(j.places), pattern: scope.and(j.places),
		removes: j.removals(&s).and(j.initial), effort: j.effort(&s),
	}
	for _, d := range s.Digits {
		m.pattern.add(setOf(s.Cells...).and(j.places[d]), 1<<d)
	}
	m.cost, m.gone = m.effort, m.removes
	for open := m.premises; open != (candidateSet{}); {
		var choice *move
		var price, settled int
		premise := open.first()
		for _, cause := range j.causes[premise.Cell][premise.Digit] {
			p, n := m.price(cause), cause.gone.and(open).size()
			if choice == nil || p*settled < price*n {
				choice, price, settled = cause, p, n
			}
		}
		m.needs = slices.Grow(m.needs, len(choice.needs)+1)
		for _, need := range choice.needs {
			if need.mark != m {
				need.mark, m.needs = m, append(m.needs, need)
			}
		}
		choice.mark, m.needs = m, append(m.needs, choice)
		m.cost += price
		m.gone = m.gone.or(choice.gone)
		open = open.minus(choice.gone)
	}
	return m
}

// price returns what it would add to the cost of m if it came to need other.
func (m *move) price(other *move) int {
	price := other.cost
	for _, need := range other.needs {
		if need.mark == m {
			price -= need.effort
		}
	}
	return price
}

func (j *journey) make(m *move) {
	j.turns++
	m.turn = j.turns
	for _, c := range m.removes.list() {
		j.causes[c.Cell][c.Digit] = append(j.causes[c.Cell][c.Digit], m)
	}
	j.apply(m.Step)
}

// arrive takes the way to last as the best route, provided that it reads soundly from the start.
func (r *route) arrive(last *move) {
	moves := slices.SortedFunc(slices.Values(last.needs), func(a, b *move) int { return cmp.Compare(a.turn, b.turn) })
	b, cost := *r.start, 0
	var steps []Step
	for _, m := range b.prune(append(moves, last)) {
		// Moves of one round do not know of each other, so one may have broken the next's pattern.
		if m.pattern.minus(b.places) != (candidateSet{}) {
			return
		}
		s := b.restate(m.Step)
		if s.Eliminate != nil {
			s.Eliminate = m.removes.and(b.places).list() // A digit placed on the way may have got there first.
		}
		b.apply(s)
		steps, cost = append(steps, s), cost+m.effort
	}
	r.best, r.cost = steps, cost
}

// prune drops the moves, and the eliminations, that the last move can do without.
func (l *layout) prune(moves []*move) []*move {
	// gone[i] is what the moves before i remove.
	gone := make([]candidateSet, len(moves))
	for i, m := range moves[:len(moves)-1] {
		gone[i+1] = gone[i].or(m.removes)
	}
	kept := []*move{moves[len(moves)-1]}
	owed := kept[0].premises
	for i, m := range slices.Backward(moves[:len(moves)-1]) {
		if owed.minus(gone[i]) == (candidateSet{}) {
			continue
		}
		if len(m.Eliminate) > 0 {
			// With fewer victims, a step may need fewer premises.
			trimmed := *m
			trimmed.removes = m.removes.and(owed)
			trimmed.Eliminate = trimmed.removes.list()
			trimmed.premises = l.scope(&trimmed.Step).and(m.premises)
			m = &trimmed
		}
		kept, owed = append(kept, m), owed.minus(m.removes).or(m.premises)
	}
	slices.Reverse(kept)
	return kept
}

// scope returns the candidates that the proof of s, which is no [Supposition], reads. Those of
// them that are gone from the board are its premises: with one put back, the proof would fail.
func (l *layout) scope(s *Step) (scope candidateSet) {
	cells, digits := setOf(s.Cells...), sudoku.DigitsOf(s.Digits...)
	switch s.Technique {
	case FullHouse, HiddenSingle, CommonPeer:
		scope.add(l.cellsOf[s.Houses[0]], digits)
	case NakedSingle:
		scope.add(only(s.Place[0].Cell), sudoku.AllDigits)
	case DirectPointing, DirectClaiming:
		scope.add(l.cellsOf[s.Houses[0]].or(l.cellsOf[s.Houses[2]]).minus(l.cellsOf[s.Houses[1]]), digits)
	case Pointing, Claiming, XWing, Swordfish, Jellyfish:
		half := len(s.Houses) / 2
		scope.add(l.span(s.Houses[:half]).minus(l.span(s.Houses[half:])), digits)
	case DirectHiddenPair, DirectHiddenTriple:
		scope.add(l.cellsOf[s.Houses[0]].minus(cells), digits|1<<s.Place[0].Digit)
	case HiddenPair, HiddenTriple, HiddenQuad:
		scope.add(l.cellsOf[s.Houses[0]].minus(cells), digits)
	case NakedPair, NakedTriple, NakedQuad:
		scope.add(cells, sudoku.AllDigits&^digits)
	case FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish:
		scope.add(l.span(s.Houses[:len(s.Houses)/2]), digits)
	case SimpleColouring:
		for _, f := range s.Chain[1:] {
			scope.add(l.cellsOf[f.House], digits)
		}
	case HiddenRectangle:
		scope.add(only(s.Cells[0]), sudoku.AllDigits)
		scope.add(l.span(s.Houses), 1<<s.Digits[0])
	case XYWing, XYZWing, ALSXZ, CellForcingChain, Combinations, Limits, Partners, Fillings, NeededDigit, RuleOf45:
		scope.add(cells, sudoku.AllDigits)
	case WXYZWing, VWXYZWing:
		scope.add(cells, sudoku.AllDigits&^digits)
		scope.add(only(s.Cells[0]), sudoku.AllDigits)
		scope.add(cells.minus(l.peersOf[s.Cells[0]]), sudoku.DigitsOf(s.Digits[:s.Form]...))
		for _, c := range s.Eliminate {
			scope.add(cells.minus(l.peersOf[c.Cell]), 1<<c.Digit)
		}
	case AlignedPair, AlignedTriple:
		for _, c := range s.Eliminate {
			scope.add(cells.minus(only(c.Cell)), sudoku.AllDigits)
		}
	case UniqueRectangle, AvoidableRectangle, UniqueLoop:
		scope.add(cells, sudoku.AllDigits)
		if s.Form >= 4 {
			scope.add(l.span(s.Houses), 1<<s.Digits[0])
		}
	case BUG:
		scope.add(everywhere, sudoku.AllDigits)
	case HouseForcingChain, DynamicForcingChain:
		scope.add(l.span(s.Houses), digits)
		if s.Form == 1 {
			scope.add(cells, sudoku.AllDigits)
		}
	default: // The other chains read only what their facts do.
	}
	for _, f := range s.Chain {
		scope.add(setOf(f.Cells...), 1<<f.Digit)
		if f.Reason == LastDigit {
			scope.add(only(f.Cells[0]), sudoku.AllDigits)
		}
		if f.Reason == LastPlace {
			scope.add(l.cellsOf[f.House], 1<<f.Digit)
		}
	}
	return scope
}

// removals returns the candidates that are gone after s, whether or not they were there before.
func (l *layout) removals(s *Step) (gone candidateSet) {
	for _, c := range s.Eliminate {
		gone.add(only(c.Cell), 1<<c.Digit)
	}
	for _, c := range s.Place {
		gone.add(only(c.Cell), sudoku.AllDigits)
		gone.add(l.peersOf[c.Cell], 1<<c.Digit)
	}
	return gone
}

// restate returns s as it reads on b, where its premises hold but other
// candidates and digits may differ from those that it was found with.
func (b *board) restate(s Step) Step {
	if len(s.Place) > 0 {
		others := slices.DeleteFunc(b.singles(), func(other Step) bool { return other.Place[0] != s.Place[0] })
		if len(others) > 0 {
			return b.withBlockers(b.plainest(others))
		}
	}
	switch s.Technique {
	case DirectPointing, DirectClaiming, Pointing, Claiming, XWing, Swordfish, Jellyfish:
		s.Cells = b.span(s.Houses[:len(s.Houses)/2]).and(b.places[s.Digits[0]]).list()
	default:
	}
	return s
}

// stepEffort is the least that a step costs, which makes few steps cheaper than many.
const stepEffort = 600

// effort is what it costs a reader to follow s. Only the order and the sums matter.
// Any single is cheaper than any other step, and one in a fuller house is cheaper still.
func (b *board) effort(s *Step) int {
	const perCell, perFact = 40, 80
	rating := int(s.Rating)
	if s.Technique.IsSingle() {
		return stepEffort + rating*rating + b.span(s.Houses).and(b.open).size()
	}
	if s.Rating <= lastDirect {
		rating += 10 // The scale puts direct steps below the naked single; a reader does not.
	}
	return stepEffort + rating*rating + perCell*len(s.Cells) + perFact*len(s.Chain)
}

// plainest returns the first of steps that takes the least effort.
func (b *board) plainest(steps []Step) Step {
	return slices.MinFunc(steps, func(s, t Step) int { return cmp.Compare(b.effort(&s), b.effort(&t)) })
}
