package handler

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

func checkRoutes() []route {
	return []route{
		{name: "/sudoku check", handle: (*Handler).check, options: options(text("cell"))},
		{name: "check", handle: (*Handler).check},
		{name: "check-which", handle: (*Handler).checkWhich},
	}
}

// check says how many entries are wrong, or whether one is.
func (h *Handler) check(ctx context.Context, r *request) (reply, error) {
	if r.Options["cell"] != "" {
		return h.checkCell(ctx, r)
	}
	g, err := h.Play.Check(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().Check(&g)), nil
}

func (h *Handler) checkCell(ctx context.Context, r *request) (reply, error) {
	c, err := readCell(r.Options["cell"])
	if err != nil {
		return reply{}, err
	}
	g, err := h.Play.CheckCell(ctx, r.caller, r.game, c)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().CheckCell(&g, c)), nil
}

func (h *Handler) checkWhich(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Check(ctx, r.caller, r.game) // The board may have changed since the count.
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().CheckWhich(&g)), nil
}

// checkFor names the mistakes in a puzzle that the player has brought.
func (h *Handler) checkFor(ctx context.Context, r *request, o view.Offer, saved sudoku.SavedGame) (reply, error) {
	mistakes, err := h.Play.CheckPasted(ctx, r.caller, saved, o.DoubtfulCells())
	switch {
	case errors.As(err, new(*play.Flaw)) && o.DoubtfulCells() != nil:
		return private(r.view().CheckPasted(o, saved, nil)), nil
	case err != nil:
		return reply{}, err
	}
	return private(r.view().CheckPasted(o, saved, &mistakes)), nil
}
