package explain

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// This file gives the reason why a sum or a sequence cannot be met, where its ways
// are too many to list: how near its score can come to its total, from below and from above.

// A move is a digit in one of a demand's cells, with what it scores.
type move struct {
	logic.Candidate
	points  int
	matters bool // Whether it scores, or changes what later digits score.
}

// A nearMiss is a way to fill a demand's cells that scores something other than its total.
type nearMiss struct {
	score int
	moves []move // Nil if there is no such way.
}

func (m nearMiss) like(other nearMiss) bool {
	return m.score == other.score && len(m.moves) == len(other.moves)
}

// A miss is how near a demand comes to its total, from below and from above.
type miss struct {
	digits      sudoku.Digits // Those of one cell that it speaks for, if any.
	under, over nearMiss
}

// add keeps a way to fill the cells if it is the nearest so far on its side of total.
func (m *miss) add(total, score int, moves []move) {
	if score < total && (m.under.moves == nil || score > m.under.score) {
		m.under = nearMiss{score, slices.Clone(moves)}
	} else if score > total && (m.over.moves == nil || score < m.over.score) {
		m.over = nearMiss{score, slices.Clone(moves)}
	}
}

// nearest tries every way to fill d's cells from options. It reports false if one scores the total, or if they are too many.
func (n *narrator) nearest(d *logic.Demand, options marks) (m miss, ok bool) {
	const mostStates = 50_000
	type state struct {
		place, memory, score int
		options              marks // Of the cells still to fill.
	}
	seen, moves := make(map[state]bool), make([]move, len(d.Cells))
	var fill func(s state) bool
	fill = func(s state) bool {
		if s.place == len(d.Cells) {
			m.add(d.Total, s.score, moves)
			return s.score != d.Total
		}
		if seen[s] {
			return true
		}
		seen[s] = true
		c := d.Cells[s.place]
		for digit := range s.options[c].All() {
			memory, points := d.Score(s.place, s.memory, digit)
			next := state{place: s.place + 1, memory: memory, score: s.score + points}
			for _, later := range d.Cells[next.place:] {
				if next.options[later] = s.options[later]; later == c {
					next.options[later] = 1 << digit
				} else if n.Rules.Sees(c, later) {
					next.options[later] &^= 1 << digit
				}
			}
			moves[s.place] = move{logic.Candidate{Cell: c, Digit: digit}, points, points != 0 || memory != s.memory}
			if len(seen) > mostStates || !fill(next) {
				return false
			}
		}
		return true
	}
	ok = fill(state{options: options})
	return m, ok
}

// bounds stands in for [narrator.nearest] where a sum has too many ways to try. It returns the options of
// c with which even the least sum is too high, those with which the most is too low, and any that are neither.
func (n *narrator) bounds(d *logic.Demand, options marks, c sudoku.Cell) (misses []miss, rest sudoku.Digits) {
	if rest = options[c]; d.Kind != sudoku.Sum {
		return nil, rest
	}
	digits, moves := make([]sudoku.Digit, len(d.Cells)), make([]move, len(d.Cells))
	for _, sign := range [...]int{1, -1} {
		var m miss
		for digit := range rest.All() {
			options[c] = 1 << digit
			score := d.Bound(n.lessPeers(options, d.Cells), sign, digits)
			if sign*score <= sign*d.Total {
				continue
			}
			for i := range moves {
				moves[i].Digit, moves[i].points = digits[i], d.Weights[i]*int(digits[i])
			}
			m.add(d.Total, score, moves)
			m.digits |= 1 << digit
		}
		if m.digits != 0 {
			misses, rest = append(misses, m), rest&^m.digits
		}
	}
	return misses, rest
}

// lessPeers returns options in which each of cells that has only one digit keeps it from those that it sees.
func (n *narrator) lessPeers(options [sudoku.NumCells]sudoku.Digits, cells []sudoku.Cell) *[sudoku.NumCells]sudoku.Digits {
	for _, c := range filter(cells, func(c sudoku.Cell) bool { return options[c].Len() == 1 }) {
		for _, peer := range n.seenBy(c, cells) {
			options[peer] = cmp.Or(options[peer]&^options[c], options[peer])
		}
	}
	return &options
}

// optionsIn returns what the cells of a step's demand may hold, as far as the step reads them.
func (n *narrator) optionsIn(s logic.Step) (options marks) {
	for _, c := range s.Demand.Cells {
		if options[c] = n.Rules.Digits(); slices.Contains(s.Cells, c) {
			options[c] = n.holds(c)
		}
	}
	return options
}

// sayMisses says why each cell of a step's demand cannot hold the digits that are gone. Cells that are alike share a line.
func (n *narrator) sayMisses(s logic.Step, gone *marks) {
	type line struct {
		miss
		cells []sudoku.Cell
	}
	const mostTried = 7 // The most open cells whose ways are quick to try.
	var lines []line
	open := n.empty(s.Demand.Cells)
	for _, c := range gone.cells() {
		options := n.optionsIn(s)
		options[c] = gone[c]
		misses, rest := n.bounds(s.Demand, options, c)
		if rest != 0 || len(open) <= mostTried { // A way that the cells could really be filled is easier to check.
			if exact, ok := n.nearest(s.Demand, options); ok {
				misses = []miss{{gone[c], exact.under, exact.over}}
			}
		}
		for _, m := range misses {
			for i, move := range m.under.moves { // The example shows the digit that fails, though it may score nothing.
				m.under.moves[i].matters = move.matters || move.Cell == c
			}
			i := slices.IndexFunc(lines, func(l line) bool { return l.digits == m.digits && l.under.like(m.under) && l.over.like(m.over) })
			if i < 0 {
				i, lines = len(lines), append(lines, line{miss: m})
			}
			lines[i].cells, gone[c] = append(lines[i].cells, c), gone[c]&^m.digits
		}
	}
	if s.Demand.Kind == sudoku.Sum && slices.ContainsFunc(open, func(c sudoku.Cell) bool { return n.seenBy(c, open) != nil }) {
		n.say("explain.sum.distinct")
	}
	for _, l := range lines {
		n.sayMiss(s.Demand, n.choice(l.digits, l.cells...), l.miss)
	}
	if gone.digits() != 0 {
		n.say("explain.clue.no-way", "Candidates", n.candidates(gone))
	}
}

// sayFailure says why the demand of a supposition's last step cannot be met, given what has changed in its cells.
func (n *narrator) sayFailure(s logic.Step, given string) {
	d, options := s.Demand, n.optionsIn(s)
	if d.Kind == sudoku.Sum || d.Kind == sudoku.Sequence {
		if m, ok := n.nearest(d, options); ok {
			n.sayMiss(d, given, m)
			return
		}
	}
	n.say("explain.then.fillings-fails", "Given", given)
	for _, c := range d.Cells { // Look for one that can hold none of its digits.
		if misses, rest := n.bounds(d, options, c); rest == 0 {
			for _, m := range misses {
				n.sayMiss(d, n.choice(m.digits, c), m)
			}
			return
		}
	}
}

// sayNeeds says why a step's demand cannot do without each of its digits.
func (n *narrator) sayNeeds(s logic.Step) {
	for _, digit := range s.Digits {
		options := n.optionsIn(s)
		for c := range options {
			options[c] &^= 1 << digit
		}
		if m, ok := n.nearest(s.Demand, options); ok {
			n.sayMiss(s.Demand, n.language.Say("explain.miss.without", "Digit", digit.String()), m)
		}
	}
}

// sayMiss says how near d can come to its total, given something.
func (n *narrator) sayMiss(d *logic.Demand, given string, m miss) {
	under, over := m.under, m.over
	id, what := "explain.miss.both", n.language.Say("explain.miss.sum")
	switch {
	case under.moves == nil && over.moves == nil:
		n.say("explain.miss.repeat", "Given", given)
		return
	case over.moves == nil:
		id = "explain.miss.under"
	case under.moves == nil:
		id = "explain.miss.over"
	}
	var counted string
	if d.Kind == sudoku.Sequence {
		counted = string(n.Rules.Clues()[d.Clue].Kind) + ".counts"
	}
	counts := clueSentences()[counted] != ""
	if counts {
		what = n.language.Say("clue." + counted)
	} else if isEquation(d) {
		id += "-sides"
	}
	show := func(m nearMiss) string {
		if isEquation(d) && m.moves != nil {
			left, right := sides(d, func(i, weight int) int { return weight * int(m.moves[i].Digit) }, func(n int) int { return n })
			return n.language.Say("explain.miss.against", "Left", worked(left), "Right", worked(right))
		}
		var points []int
		var example []string
		for _, move := range m.moves {
			if move.points != 0 {
				points = append(points, move.points)
			}
			if move.matters {
				example = append(example, move.String())
			}
		}
		score := strconv.Itoa(m.score)
		if !counts && len(points) > 1 {
			score = worked(points)
		}
		if d.Kind == sudoku.Sum || example == nil {
			return score
		}
		slices.Sort(example)
		return n.language.Say("explain.miss.example", "Score", score, "Digits", n.and(slices.Compact(example)))
	}
	n.say(id, "Given", given, "What", what, "Under", show(under), "Over", show(over), "Total", strconv.Itoa(d.Total))
}
