package handler

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku/logic"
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
	if !answered {
		return h.withDrillLink(ctx, r, e.Drill, pad.Area == 0, r.view().Exercise(e, pad))
	}
	judgement, err := h.Play.Judge(ctx, r.caller, e.Position, e.Technique, answer)
	if err != nil {
		return reply{}, err
	}
	return h.withDrillLink(ctx, r, e.Drill, judgement.Verdict != logic.Right, r.view().Judged(e, judgement, pad))
}

// withDrillLink answers with m and, if its pad awaits the first tap, with a link to the position on the touch board.
func (h *Handler) withDrillLink(ctx context.Context, r *request, d play.Drill, atStart bool, m discord.Message) (reply, error) {
	if h.BoardLink == nil || !atStart {
		return r.next(m), nil
	}
	g, err := h.Play.PracticeBoard(ctx, r.caller, d)
	if err != nil {
		return reply{}, err
	}
	return h.withLink(ctx, r, &g, r.next(m)), nil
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
