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

func (h *Handler) helpPage(_ context.Context, r *request, page view.HelpPage) (reply, error) {
	return r.next(r.view().Help(page, h.Contact)), nil
}
