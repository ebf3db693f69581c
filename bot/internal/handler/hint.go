package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
)

func hintRoutes() []route {
	return []route{
		{name: "/sudoku hint", handle: (*Handler).hint, slow: true, options: options(text("cell"), text("puzzle"))},
		{name: "hint", handle: (*Handler).hint, slow: true},
		{name: "hint-next", handle: (*Handler).nextHint, slow: true},
		{name: "stage", handle: with((*Handler).hintPage), slow: true},
		{name: "share", handle: with((*Handler).shareHint), slow: true},
	}
}

// hint gives a hint's first stage in a new message, which leaves a pad in place.
func (h *Handler) hint(ctx context.Context, r *request) (reply, error) {
	rep, err := h.nextHint(ctx, r)
	return private(rep.Message), err
}

// nextHint gives a hint's first stage in place of the message that was clicked.
func (h *Handler) nextHint(ctx context.Context, r *request) (_ reply, err error) {
	page := view.HintPage{Question: play.Question{Cell: play.AnyCell}}
	if typed := r.Options["cell"]; typed != "" {
		page.Cell, err = readCell(typed)
		if err != nil {
			return reply{}, err
		}
	}
	var pasted bool
	page.Givens, page.Entries, pasted, err = r.paste()
	if err != nil {
		return reply{}, err
	}
	return h.giveHint(ctx, r, page, pasted)
}

// hintPage turns to a page of a hint. The buttons of a pasted puzzle's hint name no game.
func (h *Handler) hintPage(ctx context.Context, r *request, page view.HintPage) (reply, error) {
	return h.giveHint(ctx, r, page, r.game == 0)
}

func (h *Handler) giveHint(ctx context.Context, r *request, page view.HintPage, pasted bool) (_ reply, err error) {
	var found play.Hint
	if pasted {
		found, err = h.Play.PastedHint(ctx, r.who, page.Question)
	} else {
		found, err = h.Play.Hint(ctx, r.who, r.game, page.Question)
	}
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Hint(found, page.Page)), nil
}

// shareHint shows the channel the page that the player is looking at.
func (h *Handler) shareHint(ctx context.Context, r *request, page view.HintPage) (reply, error) {
	found, err := h.Play.SharedHint(ctx, r.who, r.game, page.Question)
	if err != nil {
		return reply{}, err
	}
	return r.share(r.publicView().SharedHint(found, page.Page, r.who.User))
}
