package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/sudoku"
)

func solveRoutes() []route {
	return []route{
		{name: "/sudoku solve", handle: (*Handler).solve, slow: true, options: options(text("puzzle"), fileOption())},
		{name: "study", handle: with((*Handler).study), slow: true},
	}
}

func (h *Handler) solve(ctx context.Context, r *request) (reply, error) {
	return h.bring(ctx, r, intentTo(view.UseSolution))
}

// solveFor shows the solution and the rating of a puzzle that the player has brought.
func (h *Handler) solveFor(ctx context.Context, r *request, saved sudoku.SavedGame) (reply, error) {
	return h.beginStudy(ctx, r, saved, 0)
}

// walkFor opens the walkthrough of a puzzle that the player has brought.
func (h *Handler) walkFor(ctx context.Context, r *request, saved sudoku.SavedGame) (reply, error) {
	return h.beginStudy(ctx, r, saved, 1)
}

func (h *Handler) beginStudy(ctx context.Context, r *request, saved sudoku.SavedGame, step int) (reply, error) {
	paste, err := h.Play.Keep(ctx, saved)
	if err != nil {
		return reply{}, err
	}
	return h.study(ctx, r, view.StudyPage{Paste: paste, Step: step})
}

// study turns to a pasted puzzle's solution, or to a step of its walkthrough.
func (h *Handler) study(ctx context.Context, r *request, page view.StudyPage) (reply, error) {
	if page.Step == 0 {
		study, err := h.Play.Study(ctx, r.caller, page.Paste)
		if err != nil {
			return reply{}, err
		}
		return r.next(r.view().Study(study, page.Paste)), nil
	}
	walk, err := h.Play.Walkthrough(ctx, r.caller, page.Paste)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Walkthrough(walk, page)), nil
}
