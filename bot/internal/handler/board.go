package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// inWords is the style for screen readers. It is private, and no channel keeps it.
const inWords = "words"

func (h *Handler) board(ctx context.Context, r *request) (reply, error) {
	style := r.Options["style"]
	if style == inWords {
		return h.boardInWords(ctx, r, 0)
	}
	show := game.Show{Style: game.Style(style)}
	g, err := h.Play.Game(ctx, r.caller, 0)
	if err != nil {
		return reply{}, err
	}
	if !g.Over() {
		return h.change(ctx, r, show)
	}
	g, err = h.Play.Act(ctx, r.caller, g.ID, show)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().Board(&g)), nil // The channel has had its recap.
}

func (h *Handler) boardInWords(ctx context.Context, r *request, page int) (reply, error) {
	g, err := h.Play.Game(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().InWords(&g, page)), nil
}

// rules tells the rules of a game or of a pasted puzzle. They open in a new message, which leaves the board in place.
func (h *Handler) rules(ctx context.Context, r *request, page view.RulesPage) (reply, error) {
	puzzle, err := h.Play.RulesOf(ctx, r.caller, r.game, page.Paste)
	if err != nil {
		return reply{}, err
	}
	m := r.view().Rules(puzzle, r.game, page)
	if !page.Turned {
		return private(m), nil
	}
	return r.next(m), nil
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
