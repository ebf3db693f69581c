package handler

import (
	"context"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
)

func standingsRoutes() []route {
	return []route{
		{name: "/sudoku stats", handle: (*Handler).stats},
		{name: "/sudoku leaderboard", handle: (*Handler).leaderboard, options: options(choice("period", view.Periods...))},
		{name: "standings", handle: with((*Handler).standings)},
	}
}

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
