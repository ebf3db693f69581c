package handler

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
)

func (h *Handler) stats(ctx context.Context, r *request) (reply, error) {
	stats, err := h.Play.Stats(ctx, r.caller)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().Stats(stats)), nil
}

func (h *Handler) leaderboard(ctx context.Context, r *request) (reply, error) {
	span := play.Span(max(0, slices.Index(view.Periods, r.Options["period"])))
	return h.standings(ctx, r, view.StandingsPage{Span: span})
}

func (h *Handler) standings(ctx context.Context, r *request, page view.StandingsPage) (reply, error) {
	board, err := h.Play.Leaderboard(ctx, r.caller, page.Span)
	if err != nil {
		return reply{}, err
	}
	if page.Share {
		return r.share(r.publicView().Standings(board, page))
	}
	return r.next(r.view().Standings(board, page)), nil
}

func (*Handler) forgetMe(_ context.Context, r *request) (reply, error) {
	return private(r.view().ConfirmForget()), nil
}

func (h *Handler) forget(ctx context.Context, r *request) (reply, error) {
	return r.next(r.say("forget.done")), h.Play.Forget(ctx, r.caller)
}

func (h *Handler) help(ctx context.Context, r *request, page view.HelpPage) (reply, error) {
	g, err := h.Play.Game(ctx, r.caller, 0)
	if err != nil { // The help then speaks of the game that the player would start.
		g.Language = r.Locale
	}
	return r.next(r.view().Help(page, r.publicView().LanguageOf(&g), h.Contact)), nil
}
