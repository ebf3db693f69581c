package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/sudoku"
)

func solveRoutes() []route {
	return []route{
		{name: "/sudoku solve", handle: given((*Handler).bring, intentTo(view.UseSolution)), slow: true, options: options(text("puzzle"), fileOption())},
		{name: "study", handle: with((*Handler).study), slow: true},
	}
}

// studyFor opens a puzzle that the player has brought at a step of its walkthrough or, for zero, at its solution.
func (h *Handler) studyFor(ctx context.Context, r *request, saved sudoku.SavedGame, step int) (reply, error) {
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
