package view

import (
	"math/big"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// Study shows a pasted puzzle's solution, how many it has, and its rating.
func (p Painter) Study(s play.Study, paste play.Paste) discord.Message {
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
		"Level", levelName(p.Language, s.Rating.Level()), "Technique", explain.Name(p.Language, s.Hardest))
}

// charged tells a player, if it is so, that they have been shown the solution of a game that they are in.
func (p Painter) charged(charged bool) string {
	if !charged {
		return ""
	}
	return small(p.Say("solve.charged"))
}

// grouped writes n with commas between its thousands.
func grouped(n *big.Int) string {
	s := n.String()
	for i := len(s) - 3; i > 0; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}
