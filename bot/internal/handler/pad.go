package handler

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
)

func padRoutes() []route {
	return []route{
		{name: "/sudoku play", handle: (*Handler).openPad},
		{name: "play", handle: (*Handler).openPad},
		{name: "pad", handle: with((*Handler).padLook), access: unpaced},
		{name: "pad-put", handle: with((*Handler).padPut)},
		{name: "pad-mark", handle: with((*Handler).padMark)},
		{name: "pad-fill", handle: with((*Handler).padFill)},
		{name: "pad-undo", handle: with((*Handler).padUndo)},
		{name: "pad-type", handle: with((*Handler).padType), access: unpaced},
		{name: "pad-typed", handle: with((*Handler).padTyped)},
	}
}

func (h *Handler) openPad(ctx context.Context, r *request) (reply, error) {
	return h.padLook(ctx, r, view.Pad{})
}

// padLook answers a tap that changes only the pad.
func (h *Handler) padLook(ctx context.Context, r *request, p view.Pad) (reply, error) {
	return h.redrawPad(ctx, r, p, nil)
}

// redrawPad shows the newest board on a pad, with the words of a refusal unless that is nil.
func (h *Handler) redrawPad(ctx context.Context, r *request, p view.Pad, refusal error) (reply, error) {
	g, err := h.Play.Board(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	notice, _ := r.view().Refusal(refusal)
	return h.showPad(ctx, r, &g, p, notice), nil
}

func (h *Handler) padPut(ctx context.Context, r *request, e view.PadEntry) (reply, error) {
	return h.padAct(ctx, r, e.Pad, e.AfterMove(), game.Enter{Moves: e.Moves, Seen: e.Seen, Confirmed: e.Confirmed})
}

func (h *Handler) padMark(ctx context.Context, r *request, m view.PadMark) (reply, error) {
	return h.padAct(ctx, r, m.Pad, m.Pad, game.Note{m.Marks()})
}

func (h *Handler) padFill(ctx context.Context, r *request, p view.Pad) (reply, error) {
	return h.padAct(ctx, r, p, p, game.FillNotes{Seen: p.Seen})
}

func (h *Handler) padUndo(ctx context.Context, r *request, p view.Pad) (reply, error) {
	return h.padAct(ctx, r, p, p, game.Undo{})
}

// padType opens a form for several moves at once.
func (*Handler) padType(_ context.Context, r *request, p view.Pad) (reply, error) {
	return reply{delivery: asForm, form: r.view().PadForm(r.game, p)}, nil
}

func (h *Handler) padTyped(ctx context.Context, r *request, p view.Pad) (reply, error) {
	typed := r.Options["moves"]
	if !p.Pencil {
		moves, err := readMoves(typed)
		if err != nil {
			return h.redrawPad(ctx, r, p, err)
		}
		return h.padPut(ctx, r, view.PadEntry{Pad: p, Moves: moves})
	}
	action, err := readNotes(typed)
	if err != nil {
		return h.redrawPad(ctx, r, p, err)
	}
	note, ok := action.(game.Note)
	if !ok {
		return h.padFill(ctx, r, p)
	}
	for i := range note { // A toggle would take away a mark that someone has just added.
		note[i].Seen = p.Seen
	}
	return h.padAct(ctx, r, p, p, note)
}

// padAct does an action and shows the newest board: with the pad as after, or
// as before and with the reason if the rules refuse the action.
func (h *Handler) padAct(ctx context.Context, r *request, before, after view.Pad, a game.Action) (reply, error) {
	g, err := h.Play.Act(ctx, r.who, r.game, a)
	if err == nil {
		return h.showPad(ctx, r, &g, after, "").changing(&g), nil
	}
	if enter, ok := a.(game.Enter); ok && game.RefusedFor(err, game.Theirs) {
		return r.next(r.view().PadQuestion(&g, r.who.User, before, enter.Moves, err)), nil
	}
	if game.RefusedFor(err, game.Theirs) || game.RefusedFor(err, game.NeedsSecond) {
		return r.seekConsent(&g, a, err)
	}
	if !errors.As(err, new(game.Refusal)) {
		return reply{}, err
	}
	notice, _ := r.view().Refusal(r.view().ActionRefusal(a, err))
	return h.showPad(ctx, r, &g, before, notice), nil
}

// showPad answers with a pad, or with how its game ended.
func (h *Handler) showPad(ctx context.Context, r *request, g *game.Game, p view.Pad, notice string) reply {
	if g.Mode == game.Daily && g.Over() {
		return h.solvedDaily(ctx, r, g)
	}
	return r.next(r.view().Pad(g, p, notice))
}
