package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func helpRoutes() []route {
	return []route{
		{name: "/sudoku help", handle: given((*Handler).help, view.HelpPage{}), access: anywhere},
		{name: "help", handle: with((*Handler).help), access: anywhere},
	}
}

func (h *Handler) help(ctx context.Context, r *request, page view.HelpPage) (reply, error) {
	g, err := h.Play.Game(ctx, r.caller, 0)
	if err != nil { // The help then speaks of the game that the player would start.
		g.Language = r.Locale
	}
	return r.next(r.view().Help(page, r.publicView().LanguageOf(&g), h.Contact)), nil
}
