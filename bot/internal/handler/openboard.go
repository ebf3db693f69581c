package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func openBoardRoutes() []route {
	return []route{{name: "open-board", handle: (*Handler).openBoard}}
}

// openBoard gives the player their own link to the touch board.
func (h *Handler) openBoard(ctx context.Context, r *request) (reply, error) {
	if h.BoardLink == nil {
		return reply{}, view.Complain("link.off")
	}
	ticket, err := h.Play.IssueTicket(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().BoardLink(h.link(r, ticket))), nil
}

func (h *Handler) link(r *request, ticket play.Ticket) string {
	ticket.ChannelLocale = r.place.Locale
	return h.BoardLink(ticket, r.painter.Language)
}

// withLink adds the player's link to a private reply that opens g, where the touch board is served and g can be played.
func (h *Handler) withLink(ctx context.Context, r *request, g *game.Game, rep reply) reply {
	if h.BoardLink == nil || g.Over() || g.Late(h.Now()) {
		return rep
	}
	ticket, err := h.Play.IssueTicket(ctx, r.caller, g.ID)
	if err != nil { // The pad is still of use.
		h.Log.Warn("could not issue a link", "interaction", r.Interaction, "err", err)
		return rep
	}
	rep.Message = r.view().WithLink(rep.Message, h.link(r, ticket))
	return rep
}
