package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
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
	who := r.who
	who.Note = r.cardPlace().Note()
	g, err := h.Play.OpenDaily(ctx, who, play.DailyOrder(d))
	if err != nil {
		return reply{}, err
	}
	if g.Over() {
		return h.solvedDaily(ctx, r, &g), nil
	}
	return h.showPad(ctx, r, &g, view.Pad{}, r.view().DailyNotice(&g, h.streak(ctx, r))), nil
}

// cardPlace is where the daily card would stand. It has no message and no token, so package live posts it in the channel.
func (r *request) cardPlace() live.Board {
	return live.Board{ID: r.place.ID, Channel: r.place.Channel, Locale: r.place.Locale}
}

// solvedDaily answers with what is left of a daily's pad once it is solved.
func (h *Handler) solvedDaily(ctx context.Context, r *request, g *game.Game) reply {
	return r.next(r.view().SolvedDaily(g, h.streak(ctx, r)))
}

func (h *Handler) shareDaily(ctx context.Context, r *request) (reply, error) {
	if _, err := r.share(discord.Message{}); err != nil { // Before the one share is used up.
		return reply{}, err
	}
	g, err := h.Play.ShareDaily(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	return public(r.publicView().SharedDaily(&g, r.who.User, h.streak(ctx, r).Days)), nil
}

// streak returns the player's streak. What they asked for is done already, so a fault here only leaves it unsaid.
func (h *Handler) streak(ctx context.Context, r *request) play.Streak {
	stats, err := h.Play.Stats(ctx, r.who)
	if err != nil {
		h.Log.Warn("could not read a streak", "err", err)
	}
	return stats.Streak
}
