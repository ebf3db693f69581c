package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
)

// inWords is the style for screen readers. It is private, and no channel keeps it.
const inWords = "words"

func boardRoutes() []route {
	return []route{
		{name: "/sudoku board", handle: (*Handler).board, options: options(choice("style", string(game.Text), string(game.Picture), inWords))},
		{name: "rules", handle: with((*Handler).rules), slow: true},
		{name: "words", handle: with((*Handler).boardInWords)},
	}
}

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
