package web

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// help gives a check or a hint. Where that would be the first help in a timed game, it asks first.
func (v *visit) help(ctx context.Context, who play.Who, id game.ID, a action) (reply, error) {
	g, err := v.Play.InPlay(ctx, who, id)
	switch {
	case err != nil:
		return reply{}, err
	case g.Mode.Competitive() && !g.Assisted() && !a.Confirmed:
		a.Confirmed = true
		return reply{Card: &card{Text: v.Text("assist.ask"), Buttons: []button{{v.Text("assist." + a.Do), a}}}}, nil
	case a.Do == "check":
		return v.check(ctx, who, id)
	}
	return v.hint(ctx, who, id, a.Hint)
}

// check says what is wrong on the board.
func (v *visit) check(ctx context.Context, who play.Who, id game.ID) (reply, error) {
	g, err := v.Play.Check(ctx, who, id)
	if err != nil {
		return reply{}, err
	}
	return v.mistakes(&g), nil
}

// mistakes names g's wrong entries or else the cells whose true digit is ruled out, and offers to mend them.
func (v *visit) mistakes(g *game.Game) reply {
	wrong, id, label, remedy := g.Wrong(), "web.check.entries", "check.remove", "digit"
	if len(wrong) == 0 {
		wrong, id, label, remedy = g.WronglyRuledOut(), "web.check.claims", "check.reopen", "reopen"
	}
	if len(wrong) == 0 {
		return reply{Text: v.Text("check.none")}
	}
	return reply{Cells: cellsOf(wrong), Card: &card{
		Text:    v.Language.Say(id, "Cells", v.list(wrong)),
		Buttons: []button{{v.Text(label), action{Do: remedy, Cells: cellsOf(wrong), Seen: g.Revision}}},
	}}
}
