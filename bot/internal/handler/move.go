package handler

import (
	"context"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func (h *Handler) move(ctx context.Context, r *request) (reply, error) {
	moves, err := readMoves(r.Options["moves"])
	if err != nil {
		return reply{}, err
	}
	return h.change(ctx, r, game.Enter{Moves: moves})
}

func (h *Handler) erase(ctx context.Context, r *request) (reply, error) {
	e, err := readErasure(r.Options["cells"])
	if err != nil {
		return reply{}, err
	}
	before, err := h.Play.Game(ctx, r.caller, 0)
	if err != nil {
		return reply{}, err
	}
	moves := e.moves(before.Givens)
	rep, err := h.change(ctx, r, game.Enter{Moves: moves})
	if rep.delivery == asBoard && (e.dashed || e.ranged != nil) {
		rep.followUp = new(private(r.view().Cleared(&before, moves, e.dashed)).Message)
	}
	return rep, err
}

func (h *Handler) note(ctx context.Context, r *request) (reply, error) {
	note, err := readNotes(r.Options["notes"])
	if err != nil {
		return reply{}, err
	}
	return h.change(ctx, r, note)
}

func (h *Handler) undo(ctx context.Context, r *request) (reply, error) {
	if player := r.Options["player"]; player != "" && player != r.caller.User.ID {
		return h.askWhose(ctx, r, player)
	}
	return h.change(ctx, r, game.Undo{})
}

// change does a command's action in the channel's game, and answers with a fresh board.
func (h *Handler) change(ctx context.Context, r *request, a game.Action) (reply, error) {
	rep, g, err := r.withBoard(func(caller play.Caller) (game.Game, error) { return h.Play.Act(ctx, caller, r.game, a) })
	if err != nil {
		return r.seekConsent(&g, a, err)
	}
	return rep, nil
}

// act does a button's action, and tells the player in private what it changed.
func (h *Handler) act(ctx context.Context, r *request, a view.Act) (reply, error) {
	return h.actInPrivate(ctx, r, a.Action, func(g *game.Game) discord.Message { return r.view().Done(g, a.Action) })
}

// actInPrivate does a button's action, and answers with the message that done draws, unless the action needs consent or ends the game.
func (h *Handler) actInPrivate(ctx context.Context, r *request, a game.Action, done func(*game.Game) discord.Message) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, a)
	switch {
	case err != nil:
		return r.seekConsent(&g, a, err)
	case g.Over():
		return h.showPad(ctx, r, &g, view.Pad{}, "").changing(&g), nil
	}
	return r.next(done(&g)).changing(&g), nil
}

// suggestMoves shows how the text typed so far is read. It never looks at the game, so it gives nothing away.
func suggestMoves(r *request) []discord.Choice {
	typed := strings.TrimSpace(r.Options["moves"])
	moves, rest := scanMoves(typed)
	cell, _ := readCell(string(rest))
	return r.view().SuggestMoves(typed, moves, string(rest), cell)
}
