package tell

import (
	"slices"
	"strconv"
	"strings"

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

// Review returns a review's plain sentences, a line each. With a pause, the last introduces its step, which [explain.Page] tells.
func Review(l locale.Language, r play.Review) string {
	needed := slices.DeleteFunc(slices.Clone(r.Needed), func(t logic.Technique) bool { return t == logic.Search })
	var text []string
	if len(needed) > 0 {
		text = append(text, l.Say("review.needed", "Techniques", Techniques(l, needed)))
	}
	if len(needed) < len(r.Needed) {
		text = append(text, l.Say("review.beyond"))
	}
	if len(r.Taught) > 0 {
		text = append(text, l.Say("review.taught", "Techniques", Techniques(l, r.Taught)))
	}
	if r.Pause > 0 {
		text = append(text, l.Say("review.pause", "Time", Clock(r.Pause), "Technique", explain.Name(l, r.Turn.Step.Technique)))
	}
	return strings.Join(text, "\n")
}

// Techniques lists the names of some techniques.
func Techniques(l locale.Language, techniques []logic.Technique) string {
	names := make([]string, len(techniques))
	for i, t := range techniques {
		names[i] = explain.Name(l, t)
	}
	return l.List(names)
}

// Verdict says what was made of an answer in practice and, if it is right, how far that has brought the player.
func Verdict(l locale.Language, t logic.Technique, j play.Judgement) string {
	verdict := explain.Verdict(l, t, j.Answer, j.Verdict)
	if j.Verdict != logic.Right {
		return verdict
	}
	return verdict + "\n" + Run(l, t, j.Progress)
}

// Run says how near a player is to having learned a technique.
func Run(l locale.Language, t logic.Technique, p play.Progress) string {
	if p.Learned(t) {
		return l.Say("practice.learned", "Technique", explain.Name(l, t))
	}
	return l.Say("practice.run", "Run", strconv.Itoa(p[t]), "Goal", strconv.Itoa(play.RunToLearn))
}
