package explain

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Teach returns the stages of s, a step that holds in p, for a reader who is shown
// the candidates of p wherever [logic.Position.NeedsMarks] says so. Every Board
// is the grid of p.
func Teach(l Language, p logic.Position, s logic.Step) Stages {
	technique := l.Say("explain.hint.technique", "Name", Name(l, s.Technique))
	where, why, result := newNarrator(l, p), newNarrator(l, p), newNarrator(l, p)
	lessons[s.Technique].point(where, s)
	where.lines = append(where.lines, technique)
	why.lines = append(why.lines, technique)
	lessons[s.Technique].reason(why, s)
	for _, c := range s.Place {
		result.mark(c.Cell)
		result.say("explain.hint.result", "Cell", c.Cell.String(), "Digit", c.Digit.String())
	}
	result.sayEliminations(s)
	stages := Stages{Where: where.passage(), Why: why.passage(), Result: result.passage()}
	if p.NeedsMarks(s) {
		cells := why.empty(sorted(why.marked, result.marked))
		stages.Marks = l.Say("explain.marks.list", "Cells", why.inTurn(why.withMarks(cells)))
	}
	return stages
}

// Page returns the text of one part of [logic.Walk.Fold]: the reasoning and the
// result of a lone step, or the digits that a run of singles places.
func Page(l Language, part logic.Walk) Passage {
	n := newNarrator(l, part[0].Position)
	if len(part) == 1 {
		lessons[part[0].Step.Technique].reason(n, part[0].Step)
		n.conclude(part[0].Step)
		return n.passage()
	}
	var placed []logic.Candidate
	for _, turn := range part {
		placed = append(placed, turn.Step.Place...)
		n.mark(turn.Step.Place[0].Cell)
	}
	n.say("explain.single.run", "Digits", n.inTurn(names(placed)))
	return n.passage()
}

// Verdict tells a player who practises t what [logic.Position.Judge] made of answer.
func Verdict(l Language, t logic.Technique, answer logic.Candidate, v logic.Verdict) string {
	id := map[logic.Verdict]string{
		logic.Right: "right", logic.NotCandidate: "not-candidate", logic.False: "false", logic.Unproved: "unproved",
	}[v]
	action := "eliminate"
	if t.Places() {
		action = "place"
	}
	return l.Say("explain.verdict."+action+"."+id, "Cell", answer.Cell.String(), "Digit", answer.Digit.String(), "Name", Name(l, t))
}

// withMarks names each of cells with its candidates, as in "B4 (36)".
func (n *narrator) withMarks(cells []sudoku.Cell) []string {
	items := make([]string, len(cells))
	for i, c := range cells {
		items[i] = n.language.Say("explain.marks.cell", "Cell", c.String(), "Digits", n.left[c].String())
	}
	return items
}
