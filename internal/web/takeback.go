package web

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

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
	case t.Game.EndedBy != 0: // The game has no board in the channel that could show the request.
		return reply{Text: v.Text("take_back.asked_here")}, nil
	}
	return reply{Text: v.Text("take_back.asked")}, nil
}

// sendReopenings tells pages of the requests to reopen a replaced game that their player has played in.
func (s *Server) sendReopenings(ctx context.Context) error {
	for _, v := range s.hub.visits() {
		if !v.reopeningsStale.Swap(false) {
			continue
		}
		targets, err := s.Play.Targets(ctx, v.ticket.Caller)
		if err == nil {
			err = v.greet(ctx) // A page takes a request for declined if it is gone before the game that it has brought back arrives.
		}
		if err != nil && !errors.Is(err, play.ErrNoGame) {
			v.reopeningsStale.Store(true)
			return err
		}
		requests := []request{}
		for _, t := range targets {
			if !t.Game.Present {
				requests = append(requests, v.requestsOf(t.Game, s.Now())...)
			}
		}
		requests = slices.DeleteFunc(requests, func(r request) bool { return r.verb != game.TookBack })
		v.send(reopeningsTopic, encode(object{"type": "reopenings", "requests": requests}))
	}
	return nil
}
