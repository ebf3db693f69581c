package handler

import (
	"context"
	"errors"
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/sudoku"
)

func (h *Handler) newGame(ctx context.Context, r *request) (reply, error) {
	checking := game.Checking(r.Options["checking"])
	if r.bringsPuzzle() {
		return h.bring(ctx, r, view.Intent{Use: view.UsePlay, Cell: play.AnyCell, Checking: checking})
	}
	return h.order(ctx, r, game.Order{Level: r.level(), Kind: r.caller.Settings.KindFor(r.kind()), Checking: checking})
}

// playFor starts the channel's game on a puzzle that the player has brought.
func (h *Handler) playFor(ctx context.Context, r *request, o view.Offer, saved sudoku.SavedGame) (reply, error) {
	if !r.MayWrite() { // A message command works there too.
		return reply{}, view.Complain("refusal.play_read_only")
	}
	ctx, cancel := r.settleDeferral(ctx) // A deferred answer is private, and so cannot be the board.
	defer cancel()
	rep, err := h.order(ctx, r, game.Order{Checking: o.Checking, Pasted: true, Paste: o.Paste})
	refusal, _ := errors.AsType[game.Refusal](err)
	switch {
	case !slices.Contains([]game.Reason{game.ClashGiven, game.ClashMoves, game.BreaksClue, game.WrongImport}, refusal.Reason):
		return rep, err
	case o.DoubtfulCells() != nil: // The fault may be a misreading, of the entry or of another digit.
		return private(r.view().Doubts(o, saved)), nil
	case refusal.Reason == game.ClashMoves: // Either may be the wrong one.
		saved.Entries[refusal.Other] = 0
	}
	saved.Entries[refusal.Cell] = 0
	o.Paste, err = h.Play.Keep(ctx, saved)
	return private(r.view().BadEntry(refusal, o)), err
}

// order starts a game, or says how to mend its puzzle.
func (h *Handler) order(ctx context.Context, r *request, order game.Order) (reply, error) {
	rep, err := h.end(ctx, r, game.Ending{Verb: game.Replaced, Order: order})
	if flaw, ok := errors.AsType[*play.Flaw](err); ok {
		return private(r.view().Flaw(flaw, &order)), nil
	}
	return rep, err
}

// peek shows the solution to the player alone.
func (h *Handler) peek(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Act(ctx, r.caller, r.game, game.SeeSolution{})
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().Solution(&g)), nil
}

// end ends the channel's game, or asks for the consent that is still missing.
func (h *Handler) end(ctx context.Context, r *request, e game.Ending) (rep reply, err error) {
	if r.PrivateOnly() {
		return reply{}, errPrivateOnly
	}
	end := func(caller play.Caller) (game.Game, error) { return h.Play.Act(ctx, caller, r.game, e) }
	var g game.Game
	if r.MessageIsPrivate || r.deferred {
		g, err = end(r.caller)
		rep = edit(r.view().Ended(&g, r.game, e)).changing(&g)
		rep.repost = e.Verb == game.Replaced
	} else { // A command, or a recap's button.
		rep, g, err = r.withBoard(end)
	}
	switch {
	case game.RefusedFor(err, game.Unconfirmed):
		return r.next(r.view().ConfirmEnding(&g, e)), nil
	case game.RefusedFor(err, game.NeedsSecond):
		return r.seekConsent(&g, nil, err)
	}
	return rep, err
}

func (*Handler) cancel(_ context.Context, r *request) (reply, error) {
	return r.next(r.say("cancelled")), nil
}
