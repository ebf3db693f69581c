package web

import (
	"context"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// judge returns the verdict on an action that is about to answer a practice position, or nil for any other.
func (v *visit) judge(ctx context.Context, who play.Who, id game.ID, a game.Action) (verdict *panel, err error) {
	t := v.key.Technique()
	if t == "" {
		return verdict, nil
	}
	before, err := v.Play.Game(ctx, who, id)
	if err != nil {
		return nil, err
	}
	judgement, err := v.Play.JudgeAction(ctx, before, a)
	if err != nil || judgement.Verdict == 0 {
		return nil, err
	}
	text := plain(tell.Verdict(v.Language, t, judgement))
	if judgement.Verdict != logic.Right {
		return &panel{Text: text, Buttons: []button{{v.Text("tool.undo"), action{Do: "undo"}}}}, nil
	}
	what := figure(explain.Draw(judgement.Position, judgement.Step).What)
	return &panel{Text: text, Figure: &what, Buttons: []button{{v.Text("practice.another"), action{Do: "another"}}}}, nil
}

// anotherPosition puts a new position of the same technique on a practice board.
func (v *visit) anotherPosition(ctx context.Context, who play.Who) error {
	t := v.key.Technique()
	if t == "" {
		return errUnreadable
	}
	_, err := v.Play.PracticeBoard(ctx, who, play.Drill{Technique: t})
	return err
}
