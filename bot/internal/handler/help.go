package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func helpRoutes() []route {
	return []route{
		{name: "/sudoku help", handle: (*Handler).help, access: anywhere},
		{name: "help", handle: with((*Handler).helpPage), access: anywhere},
	}
}

func (h *Handler) help(ctx context.Context, r *request) (reply, error) {
	return h.helpPage(ctx, r, view.HelpPage{})
}

func (h *Handler) helpPage(ctx context.Context, r *request, page view.HelpPage) (reply, error) {
	g, err := h.Play.Game(ctx, r.caller, 0)
	if err != nil { // The help then speaks of the game that the player would start.
		g.Language = r.Locale
	}
	return r.next(r.view().Help(page, r.publicView().LanguageOf(&g), h.Contact)), nil
}
