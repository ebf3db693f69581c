package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
)

func openBoardRoutes() []route {
	return []route{{name: "open-board", handle: (*Handler).openBoard}}
}

// openBoard gives the player their own link to the touch board.
func (h *Handler) openBoard(ctx context.Context, r *request) (reply, error) {
	if h.BoardLink == nil {
		return reply{}, view.Complain("link.off")
	}
	ticket, err := h.Play.IssueTicket(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	ticket.ChannelLocale = r.place.Locale
	v := r.view()
	return private(v.BoardLink(h.BoardLink(ticket, v.Language))), nil
}
