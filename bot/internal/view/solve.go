package view

import (
	"math/big"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Walk is a page of what is known of a puzzle: 0 for the solution, then the walkthrough.
type Walk struct {
	Puzzle sudoku.Grid
	page   int
	key    int // Tells apart buttons that lead to the same page.
}

func (w *Walk) code(c *codec) {
	number(c, &w.page, anyCount)
	number(c, &w.key, anyCount)
	c.cells(&w.Puzzle, 10)
}

// Study draws a page of what is known of a pasted puzzle.
func (p Painter) Study(study play.Study, w Walk) discord.Message {
	if w.page == 0 || study.Walkthrough == nil || len(study.Walkthrough.Steps) == 0 {
		m := p.solved(w.Puzzle, study)
		if study.Charged {
			m.Content = lines(m.Content, small(p.Say("solve.spoilt")))
		}
		return m
	}
	pages := p.walkthrough(w.Puzzle, study.Walkthrough)
	n := min(w.page, len(pages))
	turn := func(key int, label string, page int) discord.Button {
		return disabledIf(page == n, button(p.Say(label), "walk", 0, &Walk{w.Puzzle, page, key}))
	}
	page := pages[n-1]
	heading := facts(p.Say("solve.walkthrough"), p.page(n, len(pages)))
	v := render.View{Givens: w.Puzzle, Entries: game.Without(page.Board, w.Puzzle), Marked: page.Cells}
	return p.paint(heading, v, page.Text, row(
		turn(0, "button.previous", max(1, n-1)),
		styled(discord.Primary, turn(1, "button.next", min(len(pages), n+1))),
		turn(2, "button.last", len(pages)),
		turn(3, "button.solution", 0),
	))
}

// solved shows a puzzle's solution, how many it has, and its rating.
func (p Painter) solved(puzzle sudoku.Grid, s play.Study) discord.Message {
	v := render.View{Givens: puzzle, Entries: game.Without(s.Solution, puzzle)}
	if s.Flaw != nil {
		count := "solve.count"
		if !s.Exact {
			count = "solve.more_than"
		}
		if s.Count.Cmp(big.NewInt(1)) == 0 { // Counting had hardly begun.
			count = "solve.several"
		}
		return p.paint(p.Say(count, "Number", grouped(s.Count)), v, p.mend(s.Flaw))
	}
	w := s.Walkthrough
	switch {
	case s.Solution == puzzle:
		return p.paint(p.Say("refusal.complete"), v, "")
	case w == nil:
		return p.paint(p.Say("solve.unique"), v, p.Say("solve.unrated"))
	}
	rating := p.Say("solve.beyond", "Rating", w.Rating.String())
	if w.Solved {
		rating = p.Say("solve.rating", "Rating", w.Rating.String(),
			"Level", levelName(p.Language, w.Rating.Level()), "Technique", explain.Name(p.Language, w.Technique))
	}
	var begin []discord.Button
	if len(w.Steps) > 0 {
		begin = append(begin, styled(discord.Primary, button(p.Say("button.walkthrough"), "walk", 0, &Walk{Puzzle: puzzle, page: 1})))
	}
	return p.paint(p.Say("solve.unique"), v, rating, row(begin...))
}

// walkthrough gives each step a page, but for runs of singles, which share one.
func (p Painter) walkthrough(puzzle sudoku.Grid, w *logic.Walkthrough) (pages []explain.Passage) {
	const singlesPerPage = 4
	var singles []sudoku.Cell // Those that the last page places, if it holds nothing else.
	for i, passage := range explain.Steps(p.Language, puzzle, w.Steps) {
		step := w.Steps[i]
		passage.Text = lines(p.Say("solve.step", "Number", itoa(i+1), "Technique", explain.Name(p.Language, step.Technique)), passage.Text)
		single := len(step.Place) == 1 && step.Rating.Level() <= logic.Medium
		if single && len(singles) > 0 && len(singles) < singlesPerPage {
			if last := &pages[len(pages)-1]; width(last.Text+passage.Text) < pageSize {
				singles = append(singles, step.Place[0].Cell)
				last.Text, last.Cells = lines(last.Text, passage.Text), singles
				continue
			}
		}
		pages, singles = append(pages, passage), nil
		if single {
			singles = []sudoku.Cell{step.Place[0].Cell}
		}
	}
	if !w.Solved {
		last := &pages[len(pages)-1]
		last.Text = lines(last.Text, p.Say("solve.runs_out"))
	}
	return paged(pages)
}

// grouped writes n with commas between its thousands.
func grouped(n *big.Int) string {
	s := n.String()
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
