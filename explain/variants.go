package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// This file teaches the steps that only variants call for.

func atClue(n *narrator, s logic.Step) {
	cells := s.Demand.Cells
	if s.Technique == logic.Partners {
		cells = sorted(s.Cells, s.Groups[0])
	}
	n.mark(cells...)
	if len(n.Rules.Clues()[s.Demand.Clue].Cells) == 0 {
		n.say("explain.look.loop", "Cells", n.and(names(cells)))
	} else {
		n.say("explain.look.clue")
	}
	n.sayClue(s.Demand.Clue)
}

// sayDemand says what d asks and, for the rule of 45, why.
func (n *narrator) sayDemand(d *logic.Demand) {
	n.mark(d.Cells...)
	if d.Houses == nil {
		n.sayClue(d.Clue)
		n.sayEquation(d)
		return
	}
	var firsts []sudoku.Cell
	var sums []int
	caged := 0
	for _, cage := range d.Cages {
		firsts, sums, caged = append(firsts, slices.Min(cage.Cells)), append(sums, cage.Total), caged+cage.Total
	}
	house, count := n.Rules.Digits().Sum(), strconv.Itoa(len(firsts))
	n.say("explain.sum.houses", "Houses", n.houses(d.Houses), "Sum", worked(slices.Repeat([]int{house}, len(d.Houses))))
	n.say("explain.sum.cages", "Count", count, "Cells", n.and(names(firsts)), "Sum", worked(sums))
	outside := without(d.Cells, n.cellsOf(d.Houses...)...)
	if inside := without(d.Cells, outside...); inside != nil {
		n.say("explain.sum.inside", "Count", count, "Cells", n.and(names(inside)))
	}
	if outside != nil {
		n.say("explain.sum.outside", "Count", count, "Cells", n.and(names(outside)))
	}
	high, low := max(house*len(d.Houses), caged), min(house*len(d.Houses), caged)
	n.say("explain.sum.difference", "Difference", fmt.Sprint(high, " − ", low, " = ", high-low), "Equation", equation(d, names(d.Cells)))
}

// isEquation reports whether d is a sum that is more than cells and a total.
func isEquation(d *logic.Demand) bool {
	return slices.ContainsFunc(d.Weights, func(w int) bool { return w != 1 })
}

func (n *narrator) sayEquation(d *logic.Demand) {
	if isEquation(d) {
		n.say("explain.sum.equation", "Equation", equation(d, names(d.Cells)))
	}
}

// worked returns a sum with its result, as "1 + 2 = 3".
func worked(terms []int) string {
	items, total := make([]string, len(terms)), 0
	for i, term := range terms {
		items[i], total = strconv.Itoa(term), total+term
	}
	if len(terms) == 1 {
		return items[0]
	}
	return strings.Join(items, " + ") + " = " + strconv.Itoa(total)
}

// sides sorts the terms of a sum into the two sides of an equation with no minus in it.
func sides[T any](d *logic.Demand, term func(i, weight int) T, number func(int) T) (left, right []T) {
	for i, w := range d.Weights {
		if w > 0 {
			left = append(left, term(i, w))
		} else {
			right = append(right, term(i, -w))
		}
	}
	if d.Total < 0 || left == nil {
		left = append(left, number(-d.Total))
	} else if d.Total > 0 || right == nil {
		right = append(right, number(d.Total))
	}
	return left, right
}

// equation writes a sum with a term for each cell, as in "A2 + A3 = A1".
func equation(d *logic.Demand, terms []string) string {
	left, right := sides(d, func(i, weight int) string {
		if weight == 1 {
			return terms[i]
		}
		return strconv.Itoa(weight) + "×" + terms[i]
	}, strconv.Itoa)
	return strings.Join(left, " + ") + " = " + strings.Join(right, " + ")
}

// lost returns the candidates that s rules out, or that the cell it fills loses.
func (n *narrator) lost(s logic.Step) *marks {
	gone := marksOf(s.Eliminate)
	for _, c := range s.Place {
		gone[c.Cell] = n.left[c.Cell] &^ sudoku.DigitsOf(c.Digit)
	}
	return gone
}

// choice says that one of cells has one of digits, as "1 or 2 in A2".
func (n *narrator) choice(digits sudoku.Digits, cells ...sudoku.Cell) string {
	return n.language.Say("explain.list.choice", "Digits", n.anyOf(digits), "Cell", n.or(names(cells)))
}

// choices lists what cells hold or can hold, as "5 in A1 and 1 or 2 in A2".
func (n *narrator) choices(cells []sudoku.Cell) string {
	items := each(cells, func(c sudoku.Cell) string { return n.choice(n.holds(c), c) })
	return strings.Join(items, n.language.Say("explain.list.semicolon"))
}

// clueStep teaches any step about one demand.
func clueStep(n *narrator, s logic.Step) {
	d := s.Demand
	n.sayDemand(d)
	if d.Addends != nil && s.Ways == nil {
		n.say("explain.clue.addends", "Sets", n.sets(d.Addends, true))
	}
	open, read := n.empty(d.Cells), n.empty(s.Cells)
	if filled := without(d.Cells, open...); filled != nil {
		n.say("explain.clue.filled", "Digits", n.choices(filled))
	}
	if len(read) > 1 {
		n.sayOptions(read...)
	}
	switch gone := n.lost(s); {
	case s.Sets != nil:
		n.saySets(s, open, gone)
	case s.Argument == logic.Limits && d.Kind != sudoku.Sum:
		n.say("explain.clue.least", "First", d.Cells[0].String(), "Digits", n.inTurn(names(s.Ways[0])))
		most := names(s.Ways[1])
		slices.Reverse(most)
		n.say("explain.clue.most", "Last", d.Cells[len(most)-1].String(), "Digits", n.inTurn(most))
	case s.Ways != nil:
		n.sayWays(s, open)
	case s.Argument != logic.NeededDigit:
		n.sayMisses(s, gone)
	default:
		n.sayNeeds(s)
	}
	if len(read) == 1 {
		n.sayCandidates(read[0])
	}
	if s.Argument != logic.NeededDigit {
		return
	}
	n.say("explain.clue.needs", "Digits", n.and(names(s.Digits)), "Cells", n.or(names(s.Groups[0])))
	if len(s.Place) == 0 {
		n.sayWatchers(s, s.Groups[0])
	}
}

func commonPeer(n *narrator, s logic.Step) {
	n.sayPlaces(s.Digits[0], s.Houses[0])
	n.sayWatchers(s, s.Cells)
}

// sayWatchers says that the cells that s takes digits from see all of places.
func (n *narrator) sayWatchers(s logic.Step, places []sudoku.Cell) {
	n.sayTies(marksOf(s.Eliminate).cells(), places)
	n.say("explain.clue.watchers", "Digits", n.nor(names(s.Digits)), "Cells", n.and(names(places)))
}

func (n *narrator) sayCandidates(c sudoku.Cell) {
	n.say("explain.clue.candidates", "Cell", c.String(), "Digits", n.and(digitNames(n.left[c])))
}

// saySets lists the sets that the open cells can hold, and what that leaves no room for.
func (n *narrator) saySets(s logic.Step, open []sudoku.Cell, gone *marks) {
	var placed, union sudoku.Digits
	for _, c := range s.Demand.Cells {
		placed |= sudoku.DigitsOf(n.Grid[c])
	}
	sets := slices.Clone(s.Sets)
	for i := range sets {
		sets[i] &^= placed
		union |= sets[i]
	}
	summed := s.Demand.Kind == sudoku.Sum
	if summed && placed != 0 {
		terms := slices.Concat([]string{strconv.Itoa(s.Demand.Total)}, digitNames(placed))
		n.say("explain.clue.rest", "Cells", n.and(names(open)), "Sum", strings.Join(terms, " − ")+" = "+strconv.Itoa(sets[0].Sum()))
	}
	if len(open) > 1 || !summed {
		n.say("explain.clue.sets", "Cells", n.and(names(open)), "Sets", n.sets(sets, summed))
	}
	for c := range gone {
		gone[c] &= union
	}
	if s.Form == 2 && gone.digits() != 0 {
		n.say("explain.clue.arrangement", "Candidates", n.candidates(gone))
	}
}

// sayWays lists the ways to fill a demand: as equations for a sum, and otherwise as the digits of its open cells.
func (n *narrator) sayWays(s logic.Step, open []sudoku.Cell) {
	id, show := "explain.sum.ways", func(way []sudoku.Digit) string { return equation(s.Demand, names(way)) }
	if s.Demand.Kind != sudoku.Sum {
		id, show = "explain.clue.ways", func(way []sudoku.Digit) string {
			return together(each(open, func(c sudoku.Cell) string { return way[slices.Index(s.Demand.Cells, c)].String() }))
		}
	}
	n.say(id, "Count", strconv.Itoa(len(s.Ways)), "Cells", n.and(names(open)), "Ways", n.or(each(s.Ways, show)))
}

func partners(n *narrator, s logic.Step) {
	n.sayClue(s.Demand.Clue)
	id, read, targets := "explain.clue.unpartnered", s.Cells, s.Groups[0]
	n.mark(slices.Concat(read, targets)...)
	if s.Form == 2 {
		id, read = "explain.clue.partners", read[1:]
	}
	for i, set := range s.Sets {
		if slices.Index(s.Sets, set) == i {
			alike := filter(targets, func(c sudoku.Cell) bool { return s.Sets[slices.Index(targets, c)] == set })
			n.say(id, "Source", n.choices(s.Cells[:s.Form-1]), "Cells", n.and(names(alike)), "Digits", n.anyOf(set))
		}
	}
	for _, c := range read {
		n.sayCandidates(c)
	}
}

// supposition follows a digit to its contradiction, a line a step.
func supposition(n *narrator, s logic.Step) {
	start := n.position
	defer func() { n.position = start }()
	n.mark(s.Cells...)
	n.say("explain.suppose.in", "Digit", s.Digits[0].String(), "Cells", s.Cells[0].String())
	n.position = newPosition(n.Apply(logic.Step{Place: s.Eliminate}))
	var last *logic.Demand     // That of the line before.
	var narrowed []sudoku.Cell // The cells whose digits a clue's line has given.
	for _, then := range s.Then {
		gone := marksOf(then.Eliminate)
		n.mark(then.Cells...)
		id, given := "explain.then."+string(then.Technique), n.choices(n.changed(start, then))
		n.position = newPosition(n.Apply(then))
		cells, digits := slices.Concat(then.Groups...), then.Digits
		if cells == nil {
			cells = then.Cells
		}
		left := n.choices(gone.cells())
		switch {
		case len(then.Place) > 0:
			c := then.Place[0]
			cells, digits = []sudoku.Cell{c.Cell}, []sudoku.Digit{c.Digit}
			if n.mark(c.Cell); slices.Contains(narrowed, c.Cell) {
				continue
			}
		case len(then.Eliminate) == 0:
			id += "-fails"
		case then.Technique == logic.Fillings && !slices.ContainsFunc(gone.cells(), func(c sudoku.Cell) bool { return n.left[c].Len() <= 2 }):
			id, left = id+"-out", n.candidates(gone)
		case then.Technique == logic.Fillings:
			narrowed = append(narrowed, filter(gone.cells(), func(c sudoku.Cell) bool { return n.left[c].Len() == 1 })...)
		case then.Demand != nil && then.Demand == last:
			id += "-too"
		}
		switch d := then.Demand; {
		case d == nil || d == last:
		case d.Houses != nil:
			n.say("explain.then.rule-of-45", "Houses", n.houses(d.Houses), "Equation", equation(d, names(d.Cells)))
		case last == nil || d.Clue != last.Clue:
			n.sayDemand(d)
		default:
			n.sayEquation(d)
		}
		if last = then.Demand; id == "explain.then.fillings-fails" {
			n.sayFailure(then, given)
			continue
		}
		n.say(id, "Given", given, "Left", left, "Victims", n.and(names(gone.cells())),
			"Houses", n.houses(then.Houses), "Cells", n.or(names(cells)), "Digit", n.and(names(digits)))
	}
	n.say("explain.chain.absurd")
}

// changed returns the cells whose digits a step under a supposition has to give, since the picture shows only how
// they began: of two, those that it does not narrow, and of more, those that have changed.
func (n *narrator) changed(start *position, s logic.Step) []sudoku.Cell {
	cells := without(s.Cells, marksOf(s.Eliminate).cells()...)
	if len(s.Cells) > 2 {
		cells = filter(s.Cells, func(c sudoku.Cell) bool { return n.left[c] != start.left[c] })
	}
	if cells == nil {
		return s.Cells
	}
	return cells
}
