package logic

import (
	"cmp"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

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
