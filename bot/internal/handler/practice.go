package handler

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
)

func practiceRoutes() []route {
	technique := discord.Option{Name: "technique", Autocomplete: true}
	return []route{
		{name: "/sudoku practice", handle: (*Handler).practice, slow: true, options: options(technique), suggest: suggestTechniques},
		{name: "techniques", handle: with((*Handler).listTechniques), access: unpaced},
		{name: "drill", handle: with((*Handler).drill), slow: true},
		{name: "drill-answer", handle: with((*Handler).answerDrill), slow: true},
		{name: "drill-step", handle: with((*Handler).explainDrill), slow: true},
		{name: "drill-share", handle: with((*Handler).shareDrill), slow: true},
		{name: "drill-board", handle: with((*Handler).openDrill), slow: true},
	}
}

func (h *Handler) practice(ctx context.Context, r *request) (reply, error) {
	typed := strings.TrimSpace(r.Options["technique"])
	if typed == "" {
		return h.listTechniques(ctx, r, view.TechniquesPage{})
	}
	t, err := r.view().ReadTechnique(typed)
	if err != nil {
		return reply{}, err
	}
	return h.drill(ctx, r, view.DrillPad{Drill: play.Drill{Technique: t}})
}

func suggestTechniques(r *request) []discord.Choice {
	return r.view().SuggestTechniques(r.Options["technique"])
}

func (*Handler) listTechniques(_ context.Context, r *request, page view.TechniquesPage) (reply, error) {
	return r.next(r.view().Techniques(page)), nil
}

// drill shows a practice position with its pad. Under a shared one it opens a private message.
func (h *Handler) drill(ctx context.Context, r *request, pad view.DrillPad) (reply, error) {
	e, err := h.Play.Exercise(ctx, pad.Drill)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Exercise(e, pad)), nil
}

func (h *Handler) answerDrill(ctx context.Context, r *request, a view.DrillAnswer) (reply, error) {
	e, err := h.Play.Exercise(ctx, a.Drill)
	if err != nil {
		return reply{}, err
	}
	judgement, err := h.Play.Judge(ctx, e.Position, e.Technique, a.Candidate())
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Judged(e, judgement, a.DrillPad)), nil
}

// explainDrill shows the answer to a player who has given up.
func (h *Handler) explainDrill(ctx context.Context, r *request, pad view.DrillPad) (reply, error) {
	e, err := h.Play.Exercise(ctx, pad.Drill)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().ExerciseStep(e, pad)), nil
}

func (h *Handler) shareDrill(ctx context.Context, r *request, pad view.DrillPad) (reply, error) {
	e, err := h.Play.Exercise(ctx, pad.Drill)
	if err != nil {
		return reply{}, err
	}
	return r.share(r.publicView().SharedExercise(e, r.who.User))
}

// openDrill gives the player a link to the position on the touch board.
func (h *Handler) openDrill(ctx context.Context, r *request, pad view.DrillPad) (reply, error) {
	g, err := h.Play.PracticeBoard(ctx, r.who, pad.Drill)
	if err != nil {
		return reply{}, err
	}
	r.game = g.ID
	return h.openBoard(ctx, r)
}
