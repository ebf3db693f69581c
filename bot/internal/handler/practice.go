package handler

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
)

func (h *Handler) practice(ctx context.Context, r *request) (reply, error) {
	typed := strings.TrimSpace(r.Options["technique"])
	if typed == "" {
		return h.path(ctx, r, 0)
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

func (h *Handler) path(ctx context.Context, r *request, page int) (reply, error) {
	progress, err := h.Play.Progress(ctx, r.caller)
	return r.next(r.view().Path(progress, page)), err
}

// drill shows a practice position with its pad, or judges the answer on that pad. Under a shared one it opens a private message.
func (h *Handler) drill(ctx context.Context, r *request, pad view.DrillPad) (reply, error) {
	e, err := h.Play.Exercise(ctx, pad.Drill)
	answer, answered := pad.Answer()
	if err == nil && pad.Hinted && !answered {
		err = h.Play.Helped(ctx, r.caller, e.Technique, e.Position)
	}
	if err != nil {
		return reply{}, err
	}
	if answered {
		judgement, err := h.Play.Judge(ctx, r.caller, e.Position, e.Technique, answer)
		if err != nil {
			return reply{}, err
		}
		return r.next(r.view().Judged(e, judgement, pad)), nil
	}
	rep := r.next(r.view().Exercise(e, pad))
	if h.BoardLink == nil || pad.Area != 0 {
		return rep, nil
	}
	g, err := h.Play.PracticeBoard(ctx, r.caller, e.Drill)
	if err != nil {
		return reply{}, err
	}
	return h.withLink(ctx, r, &g, rep), nil
}

// explainDrill shows the answer to a player who has given up.
func (h *Handler) explainDrill(ctx context.Context, r *request, pad view.DrillPad) (reply, error) {
	e, err := h.Play.Exercise(ctx, pad.Drill)
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().ExerciseStep(e, pad)), nil
}

func (h *Handler) shareDrill(ctx context.Context, r *request, d play.Drill) (reply, error) {
	e, err := h.Play.Exercise(ctx, d)
	if err != nil {
		return reply{}, err
	}
	return r.share(r.publicView().SharedExercise(e))
}

// openDrill gives the player a link to the position on the touch board.
func (h *Handler) openDrill(ctx context.Context, r *request, d play.Drill) (reply, error) {
	g, err := h.Play.PracticeBoard(ctx, r.caller, d)
	if err != nil {
		return reply{}, err
	}
	r.game = g.ID
	return h.openBoard(ctx, r)
}
