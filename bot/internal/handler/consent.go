package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

func consentRoutes() []route {
	return []route{
		{name: "request", handle: with((*Handler).showRequest)},
		{name: "accept", handle: with((*Handler).accept)},
		{name: "turn-down", handle: with((*Handler).turnDown)},
	}
}

// seekConsent answers an action that g has refused for want of the player's confirmation,
// or of a second player's consent, by asking for it. It returns any other error.
func (r *request) seekConsent(g *game.Game, a game.Action, err error) (reply, error) {
	switch {
	case game.RefusedFor(err, game.Theirs):
		return r.next(r.view().Confirm(g, a, err)), nil
	case game.RefusedFor(err, game.NeedsSecond):
		rep := r.next(r.say("refusal.needs_second"))
		if _, takingBack := a.(game.TakeBack); takingBack {
			rep = r.next(r.say("take_back.asked"))
		}
		rep.followUp = new(r.publicView().Request(g, g.Seat(r.caller.User.ID)))
		return rep, nil
	}
	return reply{}, r.view().ActionRefusal(a, err)
}

func (h *Handler) showRequest(ctx context.Context, r *request, request game.Request) (reply, error) {
	g, err := h.Play.Game(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	if !g.Stands(request, h.Now()) {
		return reply{}, game.Refusal{Reason: game.Lapsed}
	}
	return private(r.view().Request(&g, request.Seat)), nil
}

func (h *Handler) accept(ctx context.Context, r *request, request game.Request) (reply, error) {
	if r.PrivateOnly() {
		return reply{}, errPrivateOnly
	}
	before, err := h.Play.Stored(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	g, err := h.Play.Act(ctx, r.caller, r.game, game.Accept(request))
	if err != nil {
		return reply{}, err
	}
	rep := edit(r.publicView().Accepted(&g, r.game, before.Player(request.Seat).Proposal)).changing(&g)
	rep.repost = g.ID != before.ID || before.EndedBy != 0
	return rep, nil
}

func (h *Handler) turnDown(ctx context.Context, r *request, request game.Request) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, game.Decline(request))
	return edit(r.publicView().Declined(&g)), err
}
