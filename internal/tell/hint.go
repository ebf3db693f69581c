package tell

import (
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/render"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Stage is what one stage of a hint shows.
type Stage struct {
	explain.Passage
	Figure render.Figure
	Marks  string // The candidates that matter, in words, for where no figure can be shown.
	// Searched says that no reasoning was found. Such a hint offers a cell and then tells its digit, with no Why between.
	Searched bool
	Next     play.Stage // The stage that follows, unless this is the result.
}

// Hint returns the stage that h's question asks for. The hint must not be about mistakes.
func Hint(l locale.Language, h play.Hint) Stage {
	words, figures := explain.Teach(l, h.Position, h.Step), explain.Draw(h.Position, h.Step)
	s := Stage{Searched: h.Step.Technique == logic.Search, Next: play.Result}
	switch stage := h.Question.Stage; {
	case stage == play.Result:
		s.Passage, s.Figure, s.Marks = words.Result, figures.What, words.Marks
	case s.Searched:
		s.Passage, s.Figure = words.Result, figures.Where
		s.Text = l.Say("hint.stuck", "Cell", h.Step.Place[0].Cell.String())
		if h.Game.BySetter {
			s.Text = l.Say("hint.by_setter", "Cell", h.Step.Place[0].Cell.String())
		}
	case stage == play.Why:
		s.Passage, s.Figure, s.Marks = words.Why, figures.Why, words.Marks
	default:
		s.Passage, s.Figure, s.Next = words.Where, figures.Where, play.Why
	}
	return s
}
