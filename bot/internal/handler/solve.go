package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/sudoku"
)

func solveRoutes() []route {
	return []route{
		{name: "/sudoku solve", handle: (*Handler).solve, slow: true, options: options(required(text("puzzle")))},
		{name: "walk", handle: with((*Handler).walk), slow: true},
	}
}

func (h *Handler) solve(ctx context.Context, r *request) (reply, error) {
	puzzle, err := sudoku.Parse(r.Options["puzzle"])
	if err != nil {
		return reply{}, err
	}
	return h.walk(ctx, r, view.Walk{Puzzle: puzzle})
}

func (h *Handler) walk(ctx context.Context, r *request, w view.Walk) (reply, error) {
	study, err := h.Play.Study(ctx, r.who, w.Puzzle)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Study(study, w)), nil
}
