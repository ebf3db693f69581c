package web

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// judge returns the verdict on an action that is about to answer a practice position, or nil for any other.
func (v *visit) judge(ctx context.Context, caller play.Caller, id game.ID, a game.Action) (verdict *panel, err error) {
	t := v.key.Technique()
	if t == "" {
		return verdict, nil
	}
	before, err := v.Play.Game(ctx, caller, id)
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
	buttons := []button{{v.Text("practice.another"), action{Do: "practise"}}}
	if next := judgement.Progress.Next(); judgement.Progress.Learned(t) && next != "" {
		buttons = slices.Insert(buttons, 0, v.practiseButton("button.next_technique", next))
	}
	return &panel{Text: text, Figure: &what, Buttons: buttons}, nil
}

func (w *words) practiseButton(label string, t logic.Technique) button {
	return button{w.Language.Say(label, "Technique", explain.Name(w.Language, t)), action{Do: "practise", Technique: t}}
}

// practise takes the page to a new position of a technique or, for none, of the one that it is practising.
func (v *visit) practise(ctx context.Context, caller play.Caller, t logic.Technique) error {
	if t = cmp.Or(t, v.key.Technique()); !slices.Contains(generate.PracticeTechniques(), t) {
		return errUnreadable
	}
	g, err := v.Play.PracticeBoard(ctx, caller, play.Drill{Technique: t})
	if err == nil && g.Key != v.key {
		v.sendTo(g.ID, game.Round{})
	}
	return err
}

// review looks back on a finished game. It shows the board at the player's longest pause, with the step that was there to find.
func (v *visit) review(ctx context.Context, caller play.Caller, id game.ID) (reply, error) {
	r, err := v.Play.Review(ctx, caller, id)
	if err != nil {
		return reply{}, err
	}
	shown := panel{Title: v.Language.Say("button.review"), Text: tell.Review(v.Language, r)}
	if p := r.Turn.Position; r.Pause > 0 {
		shown.Text += "\n" + plain(explain.Page(v.Language, logic.Walk{r.Turn}).Text)
		shown.Figure = new(figure(explain.Draw(p, r.Turn.Step).What))
		for c, d := range p.Grid {
			shown.Squares = append(shown.Squares, square{Digit: uint8(d), Given: p.Givens[c] != 0})
		}
	}
	for _, t := range r.Practice() {
		shown.Buttons = append(shown.Buttons, v.practiseButton("button.practise", t))
	}
	return reply{Panel: &shown}, nil
}
