package handler

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
)

// padType opens a form for several moves at once.
func (h *Handler) padType(ctx context.Context, r *request, p view.Pad) (_ reply, err error) {
	var draft string
	if p.Drafted {
		draft, err = h.Play.Draft(ctx, r.caller)
	}
	return reply{delivery: asForm, form: r.view().PadForm(r.game, p, draft)}, err
}

// padTyped does what was typed into the form. If that is refused, the next form opens with the same text.
func (h *Handler) padTyped(ctx context.Context, r *request, p view.Pad) (reply, error) {
	typed := r.Options["moves"]
	a, unreadable := readForm(typed, p)
	var (
		g   game.Game
		err error
	)
	if unreadable != nil {
		g, err = h.Play.Board(ctx, r.caller, r.game)
	} else {
		g, err = h.Play.Act(ctx, r.caller, r.game, a)
	}
	p.Drafted = unreadable != nil && err == nil || errors.As(err, new(game.Refusal))
	if p.Drafted {
		if err := h.Play.KeepDraft(ctx, r.caller, typed); err != nil {
			return reply{}, err
		}
	}
	switch {
	case err != nil:
		return h.padRefusal(ctx, r, &g, p, a, err)
	case unreadable != nil:
		return r.next(r.view().RefusedPad(&g, r.caller.User, p, unreadable)), nil
	case !p.Pencil:
		p = p.AfterMove()
	}
	return h.showPad(ctx, r, &g, p, "").changing(&g), nil
}

// readForm reads moves or, in pencil, marks. The action spares what was written after the pad was drawn.
func readForm(typed string, p view.Pad) (game.Action, error) {
	if !p.Pencil {
		moves, err := readMoves(typed)
		return game.Enter{Moves: moves, Seen: p.Seen}, err
	}
	a, err := readNotes(typed)
	note, ok := a.(game.Note)
	if !ok {
		return game.FillNotes{Seen: p.Seen}, err
	}
	for i := range note {
		note[i].Seen = p.Seen
	}
	return note, err
}
