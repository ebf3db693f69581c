package explain

import (
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Passage is some text with the board that it speaks of.
type Passage struct {
	Text  string
	Board sudoku.Grid   // The grid before the step.
	Cells []sudoku.Cell // The cells to mark, in reading order.
}

// Stages is a hint, in the order in which a player uncovers it.
// Where and Why stop short of the result.
type Stages struct {
	Where  Passage // Where to look, and the technique's name.
	Why    Passage // The reasoning, headed by the technique's name.
	Result Passage // The digit placed, or the candidates ruled out.
	Marks  string  // The candidates of the cells concerned, to stand in for a picture. Empty if the step needs none.
}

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
	result.conclude(s, "explain.hint.result")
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
		return n.whole(part[0].Step)
	}
	var placed []logic.Candidate
	for _, turn := range part {
		placed = append(placed, turn.Step.Place...)
		n.mark(turn.Step.Place[0].Cell)
	}
	n.say("explain.single.run", "Digits", n.inTurn(names(placed)))
	return n.passage()
}

// Steps returns a passage for each of steps, which must start from p. A passage gives
// the reasoning and the result, but not the technique's name. It recalls the earlier
// eliminations that it rests on, but not in a variant, where there are too many.
func Steps(l Language, p logic.Position, steps []logic.Step) []Passage {
	passages := make([]Passage, len(steps))
	for i, s := range steps {
		n := newNarrator(l, p)
		n.marksShown = len(p.Rules.Clues()) > 0
		passages[i], p = n.whole(s), p.Apply(s)
	}
	return passages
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
	return each(cells, func(c sudoku.Cell) string {
		return n.language.Say("explain.marks.cell", "Cell", c.String(), "Digits", n.left[c].String())
	})
}
