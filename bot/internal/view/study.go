package view

import (
	"math/big"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Study shows a pasted puzzle's solution, how many it has, and its rating.
func (p Painter) Study(s play.Study, paste game.Paste) discord.Message {
	v := solutionOf(&s.Puzzle)
	switch {
	case s.Flaw != nil:
		return p.paint(p.solutionCount(s), v, lines(p.mend(s.Flaw), p.charged(s.Charged)))
	case s.Solution == s.Givens:
		return p.paint(p.Say("refusal.complete"), v, p.charged(s.Charged))
	}
	begin := styled(discord.Primary, button(p.Say("button.walkthrough"), "study", 0, StudyPage{Paste: paste, Step: 1}))
	verdict, rating := p.Say("solve.by_setter"), ""
	if !s.BySetter {
		verdict, rating = p.Say("solve.unique"), p.rating(s)
	}
	return p.paint(lines(verdict, p.credit(s.Design)), v, lines(rating, p.charged(s.Charged)), row(begin, p.rulesButton(s.Design, 0, paste)))
}

func (p Painter) solutionCount(s play.Study) string {
	switch {
	case s.Count.Cmp(big.NewInt(1)) == 0: // Counting had hardly begun.
		return p.Say("solve.several")
	case !s.Exact:
		return p.Say("solve.more_than", "Number", grouped(s.Count))
	}
	return p.Say("solve.count", "Number", grouped(s.Count))
}

func (p Painter) rating(s play.Study) string {
	switch s.Rating {
	case 0:
		return p.Say("solve.unrated")
	case logic.Beyond:
		return p.Say("solve.beyond", "Rating", s.Rating.String())
	}
	return p.Say("solve.rating", "Rating", s.Rating.String(),
		"Level", p.level(s.Rating.Level()), "Technique", explain.Name(p.Language, s.Hardest))
}

// charged tells a player, if it is so, that they have been shown the solution of a game that they are in.
func (p Painter) charged(charged bool) string { return when(charged, small(p.Say("solve.charged"))) }

// grouped writes n with commas between its thousands.
func grouped(n *big.Int) string {
	s := n.String()
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// A StudyPage is a page of what is known of a pasted puzzle.
type StudyPage struct {
	Paste    game.Paste
	Step     int  // Of the walkthrough, from 1. Zero is the solution.
	Page     int  // Of the step's words, which for a long chain take several.
	Unfolded bool // Each single has a page of its own.
}

// Walkthrough draws one step on the board as it then stands, or one run of singles.
func (p Painter) Walkthrough(w play.Walkthrough, at StudyPage) discord.Message {
	first, last := runAround(w.Walk, min(at.Step, len(w.Walk)), at.Unfolded)
	part := w.Walk[first-1 : last]
	text, step := explain.Page(p.Language, part).Text, part[0].Step
	name := explain.Name(p.Language, step.Technique)
	if w.Puzzle.BySetter && step.Technique == logic.Search {
		name, text = p.Say("solve.setters_digit"), p.Say("solve.setter_says", "Cell", step.Place[0].Cell.String(), "Digit", step.Place[0].Digit.String())
	}
	texts := paginate(text, pageSize)
	at.Step, at.Page = first, min(at.Page, len(texts)-1)

	heading := p.Say("solve.singles", "First", itoa(first), "Last", itoa(last), "Steps", itoa(len(w.Walk)))
	if first == last {
		heading = p.Say("solve.step", "Number", itoa(first), "Steps", itoa(len(w.Walk)), "Technique", name)
	}
	words := lines(when(first == 1 && at.Page == 0, p.preface(w)), facts(heading, p.pageNumber(at.Page, texts)), texts[at.Page])
	return p.illustrate(words, p.diagramOf(part), p.walkButtons(w, at, last, len(texts))...)
}

// runAround returns the first and the last step, counting from 1, of the page that holds a step.
func runAround(w logic.Walk, step int, unfolded bool) (first, last int) {
	if unfolded {
		return step, step
	}
	for _, part := range w.Fold() {
		first, last = last+1, last+len(part)
		if step <= last {
			break
		}
	}
	return first, last
}

// preface says what a walkthrough leaves out of the player's work, and what it has cost them.
func (p Painter) preface(w play.Walkthrough) string {
	cells := slices.Concat(w.Wrong, w.WronglyRuledOut)
	return lines(when(cells != nil, p.Say("solve.mended", "Cells", p.ShortList(names(cells), 9))), p.charged(w.Charged))
}

// diagramOf draws a lone step with its argument, or the digits that a run of singles places.
func (p Painter) diagramOf(part logic.Walk) diagram {
	from, step := part[0].Position, part[0].Step
	if len(part) == 1 {
		stages := explain.Teach(p.Language, from, step)
		cells := slices.Concat(stages.Why.Cells, stages.Result.Cells)
		return diagram{figure: explain.Draw(from, step).What, cells: cells, marks: stages.Marks}
	}
	d := diagram{figure: render.Figure{Rules: from.Rules, Givens: from.Givens, Entries: from.Grid}}
	for _, turn := range part {
		c := turn.Step.Place[0]
		d.figure.Placed[c.Cell], d.cells = c.Digit, append(d.cells, c.Cell)
	}
	return d
}

// walkButtons lead from the page at, which ends with the step last, and whose words fill some pages.
func (p Painter) walkButtons(w play.Walkthrough, at StudyPage, last, pages int) []discord.Row {
	turn := func(label string, step, page int) discord.Button {
		return button(p.Say(label), "study", 0, StudyPage{at.Paste, step, page, at.Unfolded})
	}
	previous := disabledIf(at.Step == 1, turn("button.previous", at.Step-1, 0))
	if at.Page > 0 {
		previous = turn("button.previous", at.Step, at.Page-1)
	}
	next := disabledIf(last == len(w.Walk), turn("button.next", last+1, 0))
	if at.Page+1 < pages {
		next = turn("button.next", at.Step, at.Page+1)
	}
	hardest := w.Hardest() + 1
	return []discord.Row{
		row(previous, styled(discord.Primary, next), disabledIf(at.Step <= hardest && hardest <= last, turn("button.hardest", hardest, 0))),
		row(
			ticked(at.Unfolded, button(p.Say("button.each_single"), "study", 0, StudyPage{at.Paste, at.Step, 0, !at.Unfolded})),
			disabledIf(last == len(w.Walk), turn("button.last", len(w.Walk), 0)),
			turn("button.solution", 0, 0),
			p.rulesButton(w.Puzzle.Design, 0, at.Paste),
		),
	}
}
