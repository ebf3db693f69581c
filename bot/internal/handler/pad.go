package handler

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
)

func (h *Handler) openPad(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Board(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return h.withLink(ctx, r, &g, h.showPad(ctx, r, &g, view.Pad{}, "")), nil
}

// padLook answers a tap that changes only the pad.
func (h *Handler) padLook(ctx context.Context, r *request, p view.Pad) (reply, error) {
	g, err := h.Play.Board(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	return h.showPad(ctx, r, &g, p, ""), nil
}

func (h *Handler) padMore(ctx context.Context, r *request, p view.Pad) (reply, error) {
	g, err := h.Play.Board(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	if g.Over() {
		return h.showPad(ctx, r, &g, p, ""), nil
	}
	return r.next(r.view().PadMore(&g, p)), nil
}

// padPrefer stays on the pad's second page, where the picture shows what a theme looks like.
func (h *Handler) padPrefer(ctx context.Context, r *request, p view.PadPreferences) (reply, error) {
	if err := h.Play.SetPreferences(ctx, r.caller.User.ID, p.Preferences); err != nil {
		return reply{}, err
	}
	return h.padMore(ctx, r, p.Pad)
}

// padAct does a pad's action, and shows the newest board.
func (h *Handler) padAct(ctx context.Context, r *request, p view.PadAct) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, p.Action)
	if err != nil {
		return h.padRefusal(ctx, r, &g, p.Pad, p.Action, err)
	}
	var notice string
	switch p.Action.(type) {
	case game.Enter:
		p.Pad = p.AfterMove()
	case game.Undo, game.Redo, game.FillNotes: // What these changed may not show on the board.
		notice = r.view().Change(&g)
	}
	return h.showPad(ctx, r, &g, p.Pad, notice).changing(&g), nil
}

// padRefusal answers an action that g has refused: with a question, or with the pad and the reason.
func (h *Handler) padRefusal(ctx context.Context, r *request, g *game.Game, p view.Pad, a game.Action, err error) (reply, error) {
	enter, entering := a.(game.Enter)
	switch {
	case entering && game.RefusedFor(err, game.Theirs):
		return r.next(r.view().PadQuestion(g, p, enter.Moves, err)), nil
	case game.RefusedFor(err, game.Theirs), game.RefusedFor(err, game.NeedsSecond):
		rep, err := r.seekConsent(g, a, err)
		rep.delivery = asMessage // The pad stays where it is.
		return rep, err
	case !errors.As(err, new(game.Refusal)):
		return reply{}, err
	case g.Over():
		return h.showPad(ctx, r, g, p, ""), nil
	}
	return r.next(r.view().RefusedPad(g, p, r.view().ActionRefusal(a, err))), nil
}

// showPad answers with a pad, or with how its game ended.
func (h *Handler) showPad(ctx context.Context, r *request, g *game.Game, p view.Pad, notice string) reply {
	if g.Over() && g.Mode.InRound() {
		return h.solvedRound(ctx, r, g)
	}
	return r.next(r.view().Pad(g, p, notice))
}

// padType opens a form for several moves at once.
func (h *Handler) padType(ctx context.Context, r *request, p view.Pad) (_ reply, err error) {
	var draft string
	if p.Drafted {
		draft, err = h.Play.Draft(ctx, r.caller.User.ID)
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
		if err := h.Play.SetDraft(ctx, r.caller.User.ID, typed); err != nil {
			return reply{}, err
		}
	}
	switch {
	case err != nil:
		return h.padRefusal(ctx, r, &g, p, a, err)
	case unreadable != nil:
		return r.next(r.view().RefusedPad(&g, p, unreadable)), nil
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
