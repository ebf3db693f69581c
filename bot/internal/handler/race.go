package handler

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

// race opens a race or, with hours, a contest.
func (h *Handler) race(ctx context.Context, r *request) (reply, error) {
	order, timed := game.Order{Kind: r.kind(), Level: r.level()}, r.Options["hours"] != ""
	open := func(caller play.Caller) (game.Game, error) { return h.Play.OpenRace(ctx, caller, order) }
	if !timed && !r.bringsPuzzle() {
		rep, _, err := r.withBoard(open)
		return rep, err
	}
	if err := r.mayShare(); err != nil {
		return reply{}, err
	}
	var brought *sudoku.SavedGame
	if order.Pasted = r.bringsPuzzle(); order.Pasted {
		reading, err := h.read(ctx, r)
		if errors.As(err, new(*play.Collection)) {
			err = view.Complain("refusal.one_puzzle")
		}
		if brought = &reading.SavedGame; err == nil {
			order.Paste, err = h.Play.Keep(ctx, *brought)
		}
		if err != nil {
			return reply{}, err
		}
	}
	if timed {
		hours, _ := strconv.Atoi(r.Options["hours"]) // Zero is refused.
		open = func(caller play.Caller) (game.Game, error) { return h.Play.OpenContest(ctx, caller, order, hours) }
	}
	// The answer is private, since Discord shows a command's options, and so the puzzle, to all who see its answer.
	g, err := open(r.caller)
	if err != nil {
		return reply{}, err
	}
	rep := private(r.view().Hosted(&g, brought)).changing(&g)
	rep.repost = true
	return rep, nil
}

func (h *Handler) rematch(ctx context.Context, r *request) (reply, error) {
	rep, _, err := r.withBoard(func(caller play.Caller) (game.Game, error) { return h.Play.Rematch(ctx, caller, r.game) })
	return rep, err
}

func (h *Handler) joinRace(ctx context.Context, r *request) (reply, error) {
	lobby, err := h.Play.ActInLobby(ctx, r.caller, r.game, game.Join{})
	if err != nil {
		return reply{}, err
	}
	if !lobby.Started() {
		return h.withLink(ctx, r, &lobby, private(r.view().Joined(&lobby))).changing(&lobby), nil
	}
	rep, err := h.playRace(ctx, r)
	return rep.changing(&lobby), err
}

// startRace begins the countdown, and calls the other racers with a message at the foot of the channel.
func (h *Handler) startRace(ctx context.Context, r *request) (reply, error) {
	lobby, first, err := h.Play.StartRace(ctx, r.caller, r.game)
	if err != nil {
		return reply{}, err
	}
	rep, err := h.playRace(ctx, r)
	if awaitStart := rep.then; first && len(lobby.Racers()) > 1 && awaitStart != nil {
		rep.then = func(ctx context.Context) {
			var calling sync.WaitGroup
			calling.Go(func() { h.callRacers(ctx, r, &lobby) })
			awaitStart(ctx)
			calling.Wait()
		}
	}
	return rep.changing(&lobby), err
}

// callRacers posts the call, and deletes it a little after the start, so that a late tap on it still works.
func (h *Handler) callRacers(ctx context.Context, r *request, lobby *game.Game) {
	const linger = 10 * time.Second
	call, err := h.Discord.FollowUp(ctx, r.Token, r.publicView().CallRacers(lobby))
	if err == nil {
		h.waitUntil(ctx, lobby.Began.Add(linger))
		err = h.Discord.Delete(ctx, discord.Address{Token: r.Token, Message: call})
	}
	if err != nil {
		h.Log.Info("could not post or delete the call to a race", "interaction", r.Interaction, "err", err)
	}
}

// playRace gives a racer their board. During the countdown it answers with a message that turns into the board at the start.
func (h *Handler) playRace(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.RaceBoard(ctx, r.caller, r.game)
	if countdown, ok := errors.AsType[play.CountingDown](err); ok {
		rep := h.withLink(ctx, r, &game.Game{ID: r.game}, r.next(r.view().Countdown(r.game, countdown.Until)))
		rep.then = func(ctx context.Context) { h.showBoardAt(ctx, r, countdown.Until) }
		return rep, nil
	}
	if err != nil {
		return reply{}, err
	}
	return h.withLink(ctx, r, &g, h.showPad(ctx, r, &g, view.Pad{}, "")), nil
}

// showBoardAt waits for a race's start, and then edits the answer to r into the racer's pad. It only saves
// them a tap: if this process stops first, the answer's own button gets the board from any other.
func (h *Handler) showBoardAt(ctx context.Context, r *request, start time.Time) {
	h.waitUntil(ctx, start)
	g, err := h.Play.RaceBoard(ctx, r.caller, r.game)
	if err != nil { // The bot is stopping, or they have left the race. A tap will say which.
		return
	}
	pad := h.withLink(ctx, r, &g, h.showPad(ctx, r, &g, view.Pad{}, ""))
	if err := h.Discord.Edit(ctx, discord.Address{Token: r.Token}, pad.Message); err != nil {
		h.Log.Info("could not show a racer their board", "interaction", r.Interaction, "err", err)
	}
}

// waitUntil returns at a time, or sooner if the bot stops. It reads the bot's clock again and again, to follow one that jumps.
func (h *Handler) waitUntil(ctx context.Context, t time.Time) {
	for tick := time.Tick(100 * time.Millisecond); h.Now().Before(t); {
		select {
		case <-tick:
		case <-h.Stopping:
			return
		case <-ctx.Done():
			return
		}
	}
}

func (h *Handler) leaveRace(ctx context.Context, r *request) (reply, error) {
	lobby, err := h.Play.ActInLobby(ctx, r.caller, r.game, game.Leave{})
	if err != nil {
		return reply{}, err
	}
	return private(r.view().Left(&lobby)).changing(&lobby), nil
}
