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

// nearest returns the ways to fill d's cells from options that score nearest below its total, and nearest
// above. It reports false if one scores the total, or if the search grows too large.
func (n *narrator) nearest(d *logic.Demand, options marks) (under, over nearMiss, ok bool) {
	const mostStates = 50_000
	type state struct {
		place, memory, score int
		options              marks // Of the cells still to fill.
	}
	seen, moves := make(map[state]bool), make([]move, len(d.Cells))
	var fill func(s state) bool
	fill = func(s state) bool {
		if s.place == len(d.Cells) {
			if s.score < d.Total && (under.moves == nil || s.score > under.score) {
				under = nearMiss{s.score, slices.Clone(moves)}
			} else if s.score > d.Total && (over.moves == nil || s.score < over.score) {
				over = nearMiss{s.score, slices.Clone(moves)}
			}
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
	return under, over, ok
}

// optionsIn returns what the cells of a step's demand may hold, as far as the step reads them.
func (n *narrator) optionsIn(s logic.Step) (options marks) {
	for _, c := range s.Demand.Cells {
		if options[c] = n.Rules.Digits(); slices.Contains(s.Cells, c) {
			options[c] = cmp.Or(n.left[c], sudoku.DigitsOf(n.Grid[c]))
		}
	}
	return options
}

// sayMisses says why each cell of a step's demand cannot hold the digits that are gone. Cells that are alike share a line.
func (n *narrator) sayMisses(s logic.Step, gone *marks) {
	type line struct {
		cells       []sudoku.Cell
		digits      sudoku.Digits
		under, over nearMiss
	}
	var lines []line
	for _, c := range gone.cells() {
		options := n.optionsIn(s)
		options[c] = gone[c]
		under, over, ok := n.nearest(s.Demand, options)
		if !ok {
			continue
		}
		for i := range under.moves { // The example shows the digit that fails, though it may score nothing.
			under.moves[i].matters = under.moves[i].matters || under.moves[i].Cell == c
		}
		i := slices.IndexFunc(lines, func(l line) bool {
			return l.digits == gone[c] && l.under.score == under.score && l.over.score == over.score &&
				len(l.under.moves) == len(under.moves) && len(l.over.moves) == len(over.moves)
		})
		if i < 0 {
			i, lines = len(lines), append(lines, line{nil, gone[c], under, over})
		}
		lines[i].cells, gone[c] = append(lines[i].cells, c), 0
	}
	if open := n.empty(s.Demand.Cells); s.Demand.Kind == sudoku.Sum && slices.ContainsFunc(open, func(c sudoku.Cell) bool { return n.seenBy(c, open) != nil }) {
		n.say("explain.sum.distinct")
	}
	for _, l := range lines {
		n.sayMiss(s.Demand, n.language.Say("explain.list.choice", "Digits", n.anyOf(l.digits), "Cell", n.or(names(l.cells))), l.under, l.over)
	}
	if gone.digits() != 0 {
		n.say("explain.clue.no-way", "Candidates", n.candidates(gone))
	}
}

// sayNeeds says why a step's demand cannot do without each of its digits.
func (n *narrator) sayNeeds(s logic.Step) {
	for _, digit := range s.Digits {
		options := n.optionsIn(s)
		for c := range options {
			options[c] &^= 1 << digit
		}
		if under, over, ok := n.nearest(s.Demand, options); ok {
			n.sayMiss(s.Demand, n.language.Say("explain.miss.without", "Digit", digit.String()), under, over)
		}
	}
}

// sayMiss says how near d can come to its total, given something.
func (n *narrator) sayMiss(d *logic.Demand, given string, under, over nearMiss) {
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
