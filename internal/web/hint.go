package web

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// A hintRef names a later stage of a hint, with the point of the history that the hint was asked at.
type hintRef struct {
	Stage play.Stage `json:"stage"`
	Point game.Point `json:"point"`
}

// hint gives one stage of a hint, with its figure and the button that leads on.
func (v *visit) hint(ctx context.Context, who play.Who, id game.ID, ref *hintRef) (reply, error) {
	q := play.Question{Cell: play.AnyCell}
	if ref != nil {
		q.Stage, q.Point = ref.Stage, ref.Point
	}
	h, err := v.Play.Hint(ctx, who, id, q)
	if err != nil || h.Mistaken() {
		return v.mistakes(&h.Game), err
	}
	q, step := h.Question, h.Step
	stages, figures := explain.Teach(v.Language, h.Position, step), explain.Draw(h.Position, step)
	next := action{Do: "hint", Hint: &hintRef{q.Stage + 1, q.Point}}
	switch q.Stage {
	case play.Where:
		return reply{Card: &card{Text: plain(stages.Where.Text), Figure: &figures.Where, Buttons: []button{{v.Text("hint.why"), next}}}}, nil
	case play.Why:
		return reply{Card: &card{Text: plain(stages.Why[0].Text), Figure: &figures.Why, Buttons: []button{{v.Text("hint.result"), next}}}}, nil
	}
	apply := button{}
	if len(step.Place) > 0 {
		c := step.Place[0]
		apply = button{v.Language.Say("web.hint.place", "Digit", c.Digit.String(), "Cell", c.Cell.String()), action{Do: "digit", Cells: cells{int(c.Cell)}, Digit: uint8(c.Digit)}}
	} else {
		apply = button{v.Text("hint.eliminate"), action{Do: "eliminate"}}
		for _, c := range step.Eliminate {
			apply.Action.Marks = append(apply.Action.Marks, [2]uint8{uint8(c.Cell), uint8(c.Digit)})
		}
	}
	return reply{Card: &card{Text: plain(stages.Result.Text), Figure: &figures.What, Buttons: []button{apply}}}, nil
}
