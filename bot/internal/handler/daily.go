package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func dailyRoutes() []route {
	return []route{
		{name: "/sudoku daily", handle: (*Handler).daily, options: options(levelOption())},
		{name: "daily", handle: with((*Handler).openDaily)},
		{name: "daily-share", handle: (*Handler).shareDaily},
	}
}

func (h *Handler) daily(ctx context.Context, r *request) (reply, error) {
	return h.openDaily(ctx, r, view.Daily{Level: r.level()})
}

func (h *Handler) openDaily(ctx context.Context, r *request, d view.Daily) (reply, error) {
	g, err := h.Play.OpenDaily(ctx, r.who, play.DailyOrder(d))
	if err != nil {
		return reply{}, err
	}
	return h.showPad(ctx, r, &g, view.Pad{}, ""), nil
}

// solvedDaily answers with what is left of a daily's pad once it is solved.
func (h *Handler) solvedDaily(ctx context.Context, r *request, g *game.Game) reply {
	return r.next(r.view().SolvedDaily(g, h.streak(ctx, r)))
}

func (h *Handler) shareDaily(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Game(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	if g.Mode != game.Daily || !g.Over() {
		return reply{}, view.ErrOldButton
	}
	return r.share(r.publicView().SharedDaily(&g, h.streak(ctx, r)))
}

// streak returns the player's streak. The finish is saved already, so a fault here only leaves it unsaid.
func (h *Handler) streak(ctx context.Context, r *request) int {
	stats, err := h.Play.Stats(ctx, r.who)
	if err != nil {
		h.Log.Warn("could not read a streak", "err", err)
	}
	return stats.Streak
}
