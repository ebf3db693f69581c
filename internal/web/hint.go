package web

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A hintRef names a later stage of a hint, with the point of the history that the hint was asked at.
type hintRef struct {
	Stage play.Stage `json:"stage"`
	Point game.Point `json:"point"`
}

// hint gives one stage of a hint.
func (v *visit) hint(ctx context.Context, who play.Who, id game.ID, ref *hintRef) (reply, error) {
	q := play.Question{Cell: play.AnyCell}
	if ref != nil {
		q.Stage, q.Point = ref.Stage, ref.Point
	}
	h, err := v.Play.Hint(ctx, who, id, q)
	switch {
	case err != nil:
		return reply{}, err
	case h.Mistaken():
		return v.mistakes(&h.Game), nil
	}
	c := v.hintCard(h)
	if h.Afresh {
		c.Text += "\n" + v.Language.Say("hint.afresh")
	}
	c.Text = plain(c.Text)
	return reply{Card: &c}, nil
}

// hintCard returns a stage's words and figure, and the button that leads on.
func (w *words) hintCard(h play.Hint) card {
	s := tell.Hint(w.Language, h)
	goTo := func(label string, stage play.Stage) button {
		return button{w.Text(label), action{Do: "hint", Hint: &hintRef{stage, h.Question.Point}}}
	}
	c := card{w.Text("hint.title"), s.Text, (*figure)(&s.Figure), []button{goTo("hint.result", s.Next)}}
	switch stage := h.Question.Stage; {
	case stage == play.Result && s.Searched:
		c.Buttons = []button{w.takeStep(h.Step)}
	case stage == play.Result:
		c.Title, c.Buttons = w.Text("hint.title_result"), []button{w.takeStep(h.Step), goTo("hint.back", play.Why)}
	case s.Searched:
	case stage == play.Why:
		_, c.Text, _ = strings.Cut(s.Text, "\n") // The first line names the technique, as the title does.
		c.Title = w.Language.Say("web.hint.title_why", "Technique", explain.Name(w.Language, h.Step.Technique))
	default:
		c.Title, c.Buttons = w.Text("hint.title_where"), []button{goTo("hint.why", s.Next)}
	}
	return c
}

// takeStep returns the button that places a step's digit, or removes its marks.
func (w *words) takeStep(step logic.Step) button {
	if len(step.Place) > 0 {
		c := step.Place[0]
		label := w.Language.Say("web.hint.place", "Digit", c.Digit.String(), "Cell", c.Cell.String())
		return button{label, action{Do: "digit", Cells: cells{int(c.Cell)}, Digit: uint8(c.Digit)}}
	}
	eliminate := action{Do: "eliminate"}
	for _, c := range step.Eliminate {
		eliminate.Marks = append(eliminate.Marks, [2]uint8{uint8(c.Cell), uint8(c.Digit)})
	}
	return button{w.Text("hint.eliminate"), eliminate}
}
