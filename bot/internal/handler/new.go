package handler

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func newGameRoutes() []route {
	return []route{{name: "/sudoku new", handle: (*Handler).newGame, options: options(levelOption(), text("puzzle"), checkingOption())}}
}

func (h *Handler) newGame(ctx context.Context, r *request) (reply, error) {
	givens, entries, pasted, err := r.paste()
	if err != nil {
		return reply{}, err
	}
	order := play.Order{Level: r.level(), Checking: game.Checking(r.Options["checking"]), Pasted: pasted, Givens: givens, Entries: entries}
	rep, err := h.end(ctx, r, view.Ending{Kind: play.StartNew, Order: order})
	if flaw, ok := errors.AsType[*play.Flaw](err); ok {
		return private(r.view().Flaw(flaw, &order)), nil
	}
	return rep, err
}
