package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func endingRoutes() []route {
	return []route{
		{name: "/sudoku solution", handle: (*Handler).solution},
		{name: "solution", handle: (*Handler).solution},
		{name: "peek", handle: (*Handler).peek},
		{name: "ending", handle: with((*Handler).end)},
		{name: "cancel", handle: (*Handler).cancel, access: anywhere},
	}
}

// solution asks who should see the solution.
func (h *Handler) solution(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.InPlay(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().SolutionChoice(&g)), nil
}

// peek shows the solution to the player alone.
func (h *Handler) peek(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, game.SeeSolution{})
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Solution(&g)), nil
}

// end ends the channel's game, or asks for the consent that is still missing.
func (h *Handler) end(ctx context.Context, r *request, e play.Ending) (rep reply, err error) {
	if r.PrivateOnly() {
		return reply{}, errPrivateOnly
	}
	end := func(caller play.Caller) (game.Game, error) { return h.Play.End(ctx, caller, r.game, e) }
	var g game.Game
	if r.MessageIsPrivate || r.deferred {
		g, err = end(r.caller)
		rep = edit(r.view().Ended(&g, r.game, e)).changing(&g)
		rep.repost = e.Kind == play.StartNew || e.Kind == play.Restore
	} else { // A command, or a recap's button.
		rep, g, err = r.withBoard(end)
	}
	switch {
	case game.RefusedFor(err, game.Unconfirmed):
		return r.next(r.view().ConfirmEnding(&g, e)), nil
	case game.RefusedFor(err, game.NeedsSecond):
		return r.seekConsent(&g, nil, err)
	}
	return rep, err
}

func (*Handler) cancel(_ context.Context, r *request) (reply, error) {
	return r.next(r.say("cancelled")), nil
}
