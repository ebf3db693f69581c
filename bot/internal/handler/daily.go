package handler

import (
	"cmp"
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func (h *Handler) daily(ctx context.Context, r *request) (reply, error) {
	kind, level := r.Options["kind"], r.Options["level"]
	if level != "" && cmp.Or(kind, game.ClassicDaily) != game.ClassicDaily {
		return reply{}, view.Complain("refusal.daily_level")
	}
	return h.openRound(ctx, r, play.RoundOrder{Round: game.Round{Name: cmp.Or(level, kind)}})
}

// openRound gives a player their board of a daily or a contest. Where there is a touch board, a
// public button first lets them choose between that and the pad, so that no clock runs meanwhile.
func (h *Handler) openRound(ctx context.Context, r *request, order play.RoundOrder) (reply, error) {
	round, err := h.Play.FindRound(ctx, r.caller, order)
	if err == nil {
		err = h.Play.RaiseCard(ctx, r.caller, round, r.cardIn)
	}
	var choosing bool
	if err == nil && h.BoardLink != nil && r.CustomID != "" && !r.MessageIsPrivate {
		choosing, err = h.Play.Awaits(ctx, r.caller, round)
	}
	if err != nil {
		return reply{}, err
	}
	if choosing {
		ticket, err := h.Play.IssueRoundTicket(ctx, r.caller, round)
		return private(r.view().RoundOffer(round, h.link(r, ticket))), err
	}
	g, err := h.Play.OpenRound(ctx, r.caller, round)
	if err != nil {
		return reply{}, err
	}
	var notice string
	if !g.Over() {
		stats, _ := h.Play.Stats(ctx, r.caller) // The clock is running, so a fault here only leaves the streak unsaid.
		notice = r.view().DailyNotice(&g, stats.Streak)
	}
	return h.withLink(ctx, r, &g, h.showPad(ctx, r, &g, view.Pad{}, notice)), nil
}

// cardIn describes a daily card in a channel. It has no message and no token, so package live posts it there.
func (r *request) cardIn(channel string) string {
	return live.Board{ID: r.place.ID + channel, Channel: channel, Locale: r.place.Locale}.Encode()
}

// solvedRound answers with what is left of a round's pad once it is solved.
func (h *Handler) solvedRound(ctx context.Context, r *request, g *game.Game) reply {
	f, err := h.Play.Finish(ctx, r.caller, g)
	if err != nil { // The finish is saved, so the player is not told that it failed.
		h.Log.Warn("could not read how a finish stands", "err", err)
		return r.next(r.view().Pad(g, view.Pad{}, ""))
	}
	return r.next(r.view().SolvedRound(g, f))
}

func (h *Handler) shareDaily(ctx context.Context, r *request) (reply, error) {
	if err := r.mayShare(); err != nil { // Before the one share is used up.
		return reply{}, err
	}
	g, f, err := h.Play.ShareDaily(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	rep := public(r.publicView().SharedDaily(&g, r.caller.User, f.Streak.Days))
	rep.undo = func(ctx context.Context) error { return h.Play.Unshare(ctx, r.caller, g.ID) }
	return rep, nil
}
