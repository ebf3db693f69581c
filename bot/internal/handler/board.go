package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/internal/game"
)

// inWords is the style for screen readers. It is private, and no channel keeps it.
const inWords = "words"

func boardRoutes() []route {
	return []route{{name: "/sudoku board", handle: (*Handler).board, options: options(choice("style", string(game.Text), string(game.Picture), inWords))}}
}

func (h *Handler) board(ctx context.Context, r *request) (reply, error) {
	if style := r.Options["style"]; style != inWords {
		return h.change(ctx, r, game.Show{Style: game.Style(style)})
	}
	g, err := h.Play.Game(ctx, r.who, 0)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().InWords(&g)), nil
}
