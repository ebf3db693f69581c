package handler

import (
	"cmp"
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func historyRoutes() []route {
	return []route{
		{name: "/sudoku history", handle: given((*Handler).history, 0)},
		{name: "history", handle: with((*Handler).history)},
		{name: "preview", handle: with((*Handler).preview)},
		{name: "last-correct", handle: (*Handler).lastCorrect},
		{name: "checkpoint", handle: (*Handler).saveCheckpoint},
		{name: "take-back-yes", handle: with((*Handler).takeBack)},
		{name: "take-back", handle: with((*Handler).askToTakeBack)},
	}
}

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

func (h *Handler) lastCorrect(ctx context.Context, r *request) (reply, error) {
	preview, err := h.Play.LastCorrect(ctx, r.caller, r.game)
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
