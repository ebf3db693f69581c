package handler

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// history lists a page of events, of which top is the newest, or zero for the latest.
func (h *Handler) history(ctx context.Context, r *request, top game.Point) (reply, error) {
	g, events, err := h.Play.History(ctx, r.caller, r.game, top, view.HistoryPage)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().History(&g, events)), nil
}

func (h *Handler) preview(ctx context.Context, r *request, at game.Point) (reply, error) {
	preview, err := h.Play.Preview(ctx, r.caller, r.game, at)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Preview(&preview)), nil
}

func (h *Handler) saveCheckpoint(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, game.SaveCheckpoint{})
	if err != nil {
		return reply{}, err
	}
	rep, err := h.history(ctx, r, 0)
	return rep.changing(&g), err
}

// askWhose begins taking back: it offers the players whose actions can be, or only the user with an ID.
// A player who has been forgotten may be that user.
func (h *Handler) askWhose(ctx context.Context, r *request, user string) (reply, error) {
	targets, err := h.Play.Targets(ctx, r.caller)
	if err != nil {
		return reply{}, err
	}
	if user != "" {
		targets = slices.DeleteFunc(targets, func(t play.Target) bool { return cmp.Or(t.Game.User(t.Seat).ID, user) != user })
	}
	switch {
	case len(targets) == 0:
		return reply{}, view.Complain("take_back.nobody")
	case len(targets) == 1 && user != "":
		return r.next(r.view().ConfirmTakeBack(targets[0])), nil
	}
	return r.next(r.view().Targets(targets)), nil
}

// askToTakeBack asks whether to take back a seat's actions or, for zero, whose.
func (h *Handler) askToTakeBack(ctx context.Context, r *request, seat game.Seat) (reply, error) {
	if seat == 0 {
		return h.askWhose(ctx, r, "")
	}
	g, err := h.Play.Stored(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().ConfirmTakeBack(play.Target{Game: &g, Seat: seat})), nil
}

func (h *Handler) takeBack(ctx context.Context, r *request, a view.Act) (reply, error) {
	before, err := h.Play.Stored(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	rep, err := h.act(ctx, r, a)
	rep.repost = before.EndedBy != 0
	return rep, err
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
