package web

import (
	"context"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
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
	if e := p.Event; *at > 0 {
		id := "web.event." + string(e.Verb)
		if v.Words["event."+string(e.Verb)] == "" {
			id = "web.event.changed"
		}
		shown.Text = v.Language.Say(id, "Player", v.name(p.Game.User(e.Seat)), "Moves", nameMoves(e.Verb, e.Moves(), e.More))
	}
	if *at < p.Game.Latest {
		shown.Text += "\n" + v.Text("history.preview")
		if !p.Game.Over() {
			shown.Buttons = []button{{v.Text("history.go_back"), action{Do: "go-back", Point: at}}}
		}
	}
	return reply{Panel: &shown}, nil
}

// targets asks whose actions to take back.
func (v *visit) targets(ctx context.Context, caller play.Caller) (reply, error) {
	targets, err := v.Play.Targets(ctx, caller)
	if err != nil || len(targets) == 0 {
		return reply{Panel: &panel{Text: v.Language.Say("take_back.nobody")}}, err
	}
	whose := choice{Name: "target", Label: v.Text("take_back.player")}
	for _, t := range targets {
		name := v.name(t.Game.User(t.Seat))
		if t.Game.EndedBy != 0 {
			name = v.Language.Say("web.take_back.ended", "Player", name)
		}
		whose.Options = append(whose.Options, [2]string{keyOfTarget(t), name})
	}
	next := button{v.Text("take_back.next"), action{Do: "take-back"}}
	return reply{Panel: &panel{Text: v.Language.Say("take_back.whose"), Choices: []choice{whose}, Buttons: []button{next}}}, nil
}

func keyOfTarget(t play.Target) string {
	return strconv.FormatInt(int64(t.Game.ID), 10) + "/" + strconv.Itoa(int(t.Seat))
}

// takeBack takes back the actions of a's target, once the player has confirmed it.
func (v *visit) takeBack(ctx context.Context, caller play.Caller, a action) (reply, error) {
	targets, err := v.Play.Targets(ctx, caller)
	if err != nil {
		return reply{}, err
	}
	i := slices.IndexFunc(targets, func(t play.Target) bool { return keyOfTarget(t) == a.Target })
	if i < 0 {
		return reply{}, game.Refusal{Reason: game.NoActions}
	}
	t := targets[i]
	if !a.Confirmed {
		question := v.Language.Say("take_back.confirm", "Player", v.name(t.Game.User(t.Seat)))
		if t.Game.EndedBy != 0 {
			question += "\n" + v.Text("take_back.reopens")
		}
		return a.ask(question, v.Language.Say("button.yes_take_back")), nil
	}
	_, err = v.Play.ActAt(ctx, caller, v.key, t.Game.ID, game.TakeBack{Seat: t.Seat})
	switch {
	case !game.RefusedFor(err, game.NeedsSecond):
		return reply{}, err
	case !t.Game.Present:
		return reply{Panel: &panel{Text: v.Text("take_back.unseen")}}, nil
	case t.Game.Over(): // Its recap shows no request, but its pages do.
		return reply{Text: v.Text("take_back.asked_here")}, nil
	}
	return reply{Text: v.Text("take_back.asked")}, nil
}
