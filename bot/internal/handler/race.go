package handler

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

func raceRoutes() []route {
	return []route{
		{name: "/sudoku race", handle: (*Handler).race, options: options(levelOption())},
		{name: "race-join", handle: (*Handler).joinRace},
		{name: "race-start", handle: (*Handler).startRace},
		{name: "race-play", handle: (*Handler).playRace},
		{name: "race-leave", handle: (*Handler).leaveRace},
	}
}

func (h *Handler) race(ctx context.Context, r *request) (reply, error) {
	rep, _, err := r.withBoard(func(who play.Who) (game.Game, error) { return h.Play.OpenRace(ctx, who, r.level()) })
	return rep, err
}

func (h *Handler) joinRace(ctx context.Context, r *request) (reply, error) {
	return h.enterRace(ctx, r, game.Join{})
}

func (h *Handler) startRace(ctx context.Context, r *request) (reply, error) {
	return h.enterRace(ctx, r, game.Start{})
}

// enterRace does an action in a lobby, and gives the racer their board if the race is on.
func (h *Handler) enterRace(ctx context.Context, r *request, a game.Action) (reply, error) {
	lobby, err := h.Play.ActInLobby(ctx, r.who, r.game, a)
	if err != nil {
		return reply{}, err
	}
	if !lobby.Started() {
		return private(r.view().Joined(&lobby)).changing(&lobby), nil
	}
	rep, err := h.playRace(ctx, r)
	return rep.changing(&lobby), err
}

func (h *Handler) playRace(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.RaceBoard(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	return h.showPad(ctx, r, &g, view.Pad{}, ""), nil
}

func (h *Handler) leaveRace(ctx context.Context, r *request) (reply, error) {
	lobby, err := h.Play.ActInLobby(ctx, r.who, r.game, game.Leave{})
	if err != nil {
		return reply{}, err
	}
	return private(r.view().Left(&lobby)).changing(&lobby), nil
}
