package handler

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func historyRoutes() []route {
	return []route{
		{name: "/sudoku history", handle: (*Handler).latestHistory},
		{name: "history", handle: with((*Handler).history)},
		{name: "preview", handle: with((*Handler).preview)},
		{name: "last-correct", handle: (*Handler).lastCorrect},
		{name: "go-back", handle: with((*Handler).goBack)},
		{name: "reverse", handle: with((*Handler).reverse)},
		{name: "checkpoint", handle: (*Handler).saveCheckpoint},
		{name: "to-checkpoint", handle: (*Handler).backToCheckpoint},
		{name: "take-back", handle: with((*Handler).takeBack)},
	}
}

func (h *Handler) latestHistory(ctx context.Context, r *request) (reply, error) {
	return h.history(ctx, r, view.Point{})
}

func (h *Handler) history(ctx context.Context, r *request, top view.Point) (reply, error) {
	g, events, err := h.Play.History(ctx, r.caller, r.game, top.At, view.HistoryPage)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().History(&g, events)), nil
}

func (h *Handler) preview(ctx context.Context, r *request, p view.Point) (reply, error) {
	preview, err := h.Play.Preview(ctx, r.caller, r.game, p.At)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Preview(&preview, r.caller.User)), nil
}

func (h *Handler) lastCorrect(ctx context.Context, r *request) (reply, error) {
	preview, err := h.Play.LastCorrect(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Preview(&preview, r.caller.User)), nil
}

func (h *Handler) goBack(ctx context.Context, r *request, b view.GoBack) (reply, error) {
	return h.changeByButton(ctx, r, game.GoBack(b))
}

func (h *Handler) reverse(ctx context.Context, r *request, b view.Reverse) (reply, error) {
	return h.changeByButton(ctx, r, b.Action())
}

func (h *Handler) saveCheckpoint(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, game.SaveCheckpoint{})
	if err != nil {
		return reply{}, err
	}
	rep, err := h.latestHistory(ctx, r)
	return rep.changing(&g), err
}

func (h *Handler) backToCheckpoint(ctx context.Context, r *request) (reply, error) {
	return h.changeByButton(ctx, r, game.BackToCheckpoint{})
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

func (h *Handler) takeBack(ctx context.Context, r *request, t view.TakeBack) (reply, error) {
	if t.Seat == 0 {
		return h.askWhose(ctx, r, "")
	}
	before, err := h.Play.Stored(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	if !t.Confirmed {
		return r.next(r.view().ConfirmTakeBack(play.Target{Game: &before, Seat: t.Seat})), nil
	}
	rep, err := h.changeByButton(ctx, r, t.Action())
	rep.repost = before.EndedBy != 0
	return rep, err
}

// changeByButton does a button's action, and tells the player in private what it changed.
func (h *Handler) changeByButton(ctx context.Context, r *request, a game.Action) (reply, error) {
	return h.actInPrivate(ctx, r, a, func(g *game.Game) discord.Message { return r.view().Changed(g, r.caller.User) })
}
