package web

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A hintRef names a later stage of a hint, with the entries that the hint was asked on.
type hintRef struct {
	Stage   play.Stage  `json:"stage"`
	Entries sudoku.Grid `json:"entries"`
}

// hint gives one stage of a hint, with its figure and the button that leads on.
func (v *visit) hint(ctx context.Context, who play.Who, id game.ID, ref *hintRef) (reply, error) {
	g, err := v.Play.InPlay(ctx, who, id)
	if err != nil {
		return reply{}, err
	}
	q := play.Question{Givens: g.Givens, Cell: play.AnyCell}
	if ref != nil {
		q.Stage, q.Entries = ref.Stage, game.Without(ref.Entries, g.Givens)
	}
	h, err := v.Play.Hint(ctx, who, id, q)
	if err != nil || len(h.Wrong) > 0 {
		return v.mistakes(&h.Game), err
	}
	p := logic.Position{Givens: g.Givens, Grid: h.Question.Board(), RuledOut: g.RuledOut()}
	step, err := p.Next(ctx)
	if err != nil {
		return reply{}, err
	}
	stages, figures := explain.Teach(v.Language, p, step), explain.Draw(p, step)
	next := action{Do: "hint", Hint: &hintRef{q.Stage + 1, h.Question.Entries}}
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
