package web

import (
	"context"
	"strconv"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
)

// history previews the board at a point or, for nil, as it is now.
func (v *visit) history(ctx context.Context, caller play.Caller, id game.ID, at *game.Point) (reply, error) {
	if at == nil {
		g, err := v.Play.Game(ctx, caller, id)
		if err != nil {
			return reply{}, err
		}
		at = &g.Latest
	}
	p, err := v.Play.Preview(ctx, caller, id, *at)
	if err != nil {
		return reply{}, err
	}
	shown := panel{
		Title:   v.Language.Say("web.history.title", "Point", strconv.Itoa(int(*at)), "Latest", strconv.Itoa(int(p.Game.Latest))),
		Text:    v.Text("history.start"),
		Squares: squaresOf(&p.Then), Timeline: &timeline{p.Game.Latest},
	}
	if *at > 0 {
		shown.Text = tell.EventInDetail(v.Language, &p.Game, p.Event, v.name)
	}
	if *at < p.Game.Latest {
		shown.Text += "\n" + v.Text("history.preview")
		if !p.Game.Over() {
			shown.Buttons = []button{{v.Text("history.go_back"), action{Do: "go-back", Point: at}}}
		}
	}
	return reply{Panel: &shown}, nil
}
