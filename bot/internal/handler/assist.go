package handler

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// hint gives a hint's first stage.
func (h *Handler) hint(ctx context.Context, r *request) (reply, error) {
	cell, err := readCell(r.Options["cell"])
	if err != nil && r.Options["cell"] != "" {
		return reply{}, err
	}
	if r.bringsPuzzle() {
		return h.bring(ctx, r, view.Intent{Use: view.UseHint, Cell: cell})
	}
	return h.gameHint(ctx, r, view.HintPage{Question: play.Question{Cell: cell}})
}

// hintPage turns to a page of a hint. That of a pasted puzzle names no game.
func (h *Handler) hintPage(ctx context.Context, r *request, page view.HintPage) (reply, error) {
	if r.game != 0 {
		return h.gameHint(ctx, r, page)
	}
	found, err := h.Play.PastedHint(ctx, r.caller, page.Question)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Hint(found, page)), nil
}

func (h *Handler) gameHint(ctx context.Context, r *request, page view.HintPage) (reply, error) {
	found, err := h.Play.Hint(ctx, r.caller, r.game, page.Question)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Hint(found, page)), nil
}

// takeStep places a hint's digit, or removes its marks. A pasted puzzle has no board to show that on, so its next hint follows.
func (h *Handler) takeStep(ctx context.Context, r *request, q play.Question) (reply, error) {
	found, err := h.Play.GivenHint(ctx, r.caller, r.game, q)
	if err != nil {
		return reply{}, err
	}
	if r.game == 0 {
		next, err := h.Play.QuestionAfter(ctx, found)
		if err != nil {
			return reply{}, err
		}
		return h.hintPage(ctx, r, view.HintPage{Question: next})
	}
	return h.actInPrivate(ctx, r, found.Action(), func(g *game.Game) discord.Message { return r.view().StepTaken(g, found) })
}

// shareHint shows the channel the page that the player is looking at.
func (h *Handler) shareHint(ctx context.Context, r *request, page view.HintPage) (reply, error) {
	found, err := h.Play.GivenHint(ctx, r.caller, r.game, page.Question)
	if err != nil {
		return reply{}, err
	}
	if err := r.mayShare(); err != nil {
		return reply{}, err
	}
	return public(r.publicView().SharedHint(found, page)), h.Play.ShareHint(ctx, r.caller, found)
}

// checkBoard says how many entries are wrong.
var checkBoard = show((*play.Service).Check, view.Painter.Check)

// check is checkBoard or, given a cell, says whether its entry is wrong.
func (h *Handler) check(ctx context.Context, r *request) (reply, error) {
	if r.Options["cell"] == "" {
		return checkBoard(h, ctx, r)
	}
	c, err := readCell(r.Options["cell"])
	if err != nil {
		return reply{}, err
	}
	g, err := h.Play.CheckCell(ctx, r.caller, r.game, c)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().CheckCell(&g, c)), nil
}

// checkFor names the mistakes in a puzzle that the player has brought.
func (h *Handler) checkFor(ctx context.Context, r *request, o view.Offer, saved sudoku.SavedGame) (reply, error) {
	mistakes, err := h.Play.CheckPasted(ctx, r.caller, saved, o.DoubtfulCells())
	switch {
	case errors.As(err, new(*play.Flaw)) && o.DoubtfulCells() != nil:
		return private(r.view().CheckPasted(o, saved, nil)), nil
	case err != nil:
		return reply{}, err
	}
	return private(r.view().CheckPasted(o, saved, &mistakes)), nil
}
