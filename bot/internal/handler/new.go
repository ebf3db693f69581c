package handler

import (
	"context"
	"errors"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

func newGameRoutes() []route {
	return []route{{name: "/sudoku new", handle: (*Handler).newGame, options: options(levelOption(), text("puzzle"), checkingOption())}}
}

func (h *Handler) newGame(ctx context.Context, r *request) (reply, error) {
	paste := r.Options["puzzle"]
	if strings.TrimSpace(paste) == "" {
		return h.order(ctx, r, play.Order{Level: r.level()})
	}
	saved, err := sudoku.ParseSavedGame(paste)
	if err != nil {
		return reply{}, err
	}
	order, err := h.Play.OrderFor(ctx, saved)
	if err != nil {
		return reply{}, err
	}
	return h.order(ctx, r, order)
}

// order starts a game with the checking that the command names, or says how to mend its puzzle.
func (h *Handler) order(ctx context.Context, r *request, order play.Order) (reply, error) {
	order.Checking = game.Checking(r.Options["checking"])
	rep, err := h.end(ctx, r, view.Ending{Kind: play.StartNew, Order: order})
	if flaw, ok := errors.AsType[*play.Flaw](err); ok {
		return private(r.view().Flaw(flaw, &order)), nil
	}
	return rep, err
}
