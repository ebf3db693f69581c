package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

func moreRoutes() []route {
	return []route{
		{name: "more", handle: (*Handler).more},
		{name: "/sudoku export", handle: (*Handler).export},
		{name: "export", handle: (*Handler).export},
	}
}

func (h *Handler) more(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Game(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	var formers []game.Game
	if !g.Mode.Solo() {
		formers, err = h.Play.Restorable(ctx, r.caller)
	}
	return private(r.view().More(&g, formers)), err
}

func (h *Handler) export(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Export(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Export(&g)), nil
}
