// Package handler answers Discord's interactions.
//
// An interaction finds its handler in the table in routes.go. A handler decodes
// it, calls package play, and picks a message from package view. It decides
// nothing itself, and errorReply alone turns an error into words.
package handler

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/task"
)

const (
	// Requests beyond this many wait for their turn, so that a queue forms before any work is done on them.
	turns = 512

	// Discord wants a first answer in three seconds. Load is shed by age: a request is
	// refused if it has no turn by turnTime after its arrival, or is not done by handleTime.
	turnTime   = 1500 * time.Millisecond
	handleTime = 2400 * time.Millisecond
	deferAfter = time.Second
	slowTime   = 12 * time.Second // For a handler whose answer has been deferred.
)

// Options are what a [Handler] works with.
type Options struct {
	Play    *play.Service
	Discord *discord.Client
	Live    *live.Keeper
	Log     *slog.Logger
	Now     func() time.Time
	Contact string // How players reach the operator, or "".
	// Observe is told how each interaction ended, and how long that took.
	Observe func(route string, outcome Outcome, took time.Duration)
	// BoardLink returns a ticket's link to the touch board. It is nil where that is not served.
	BoardLink func(play.Ticket, locale.Language) string
	// Stopping is closed when the bot begins to stop, which ends the waits that nobody depends on.
	Stopping <-chan struct{}
}

// A Handler answers interactions. It is safe for concurrent use.
type Handler struct {
	Options
	routes map[string]route
	turns  *semaphore.Weighted
}

// New returns a handler.
func New(o Options) *Handler {
	h := &Handler{Options: o, routes: make(map[string]route), turns: semaphore.NewWeighted(turns)}
	for _, r := range table() {
		h.routes[r.name] = r
	}
	return h
}

// An Outcome is how an interaction ended, as a metric's label.
type Outcome string

// The outcomes.
const (
	Done     Outcome = "ok"
	Refused  Outcome = "refused"
	Busy     Outcome = "busy"
	Failed   Outcome = "error"
	Repeated Outcome = "repeated"
	// Unanswered means that whatever was done, the player did not hear of it.
	Unanswered Outcome = "unanswered"
)

// Serve answers one interaction. Work on the channel's board may go on afterwards, until ctx ends.
func (h *Handler) Serve(ctx context.Context, in *discord.Interaction) {
	if err := task.Guard(func() error { return h.serve(ctx, in) }); err != nil {
		h.Log.Warn("could not answer", "interaction", in, "err", err)
	}
}

func (h *Handler) serve(ctx context.Context, in *discord.Interaction) error {
	r := h.newRequest(in)
	observe := func(route string, outcome Outcome, err error) error {
		if err != nil {
			outcome = Unanswered
		}
		h.Observe(route, outcome, time.Since(in.Received))
		return err
	}
	if in.Kind == discord.Autocomplete {
		var choices []discord.Choice
		if r.route.suggest != nil {
			choices = r.route.suggest(r)
		}
		return observe("autocomplete", Done, h.Discord.Suggest(ctx, in, choices))
	}

	var rep reply
	endTurn, err := h.awaitTurn(ctx, r)
	defer endTurn()
	if err == nil {
		err = task.Guard(func() (err error) {
			rep, err = h.handle(ctx, r)
			return err
		})
	}
	if errors.Is(err, play.ErrRepeated) { // The first delivery has the answer.
		return observe(r.route.name, Repeated, nil)
	}
	outcome := Done
	if err != nil {
		rep, outcome = h.errorReply(r, err)
	}
	message, err := h.send(ctx, r, rep)
	endTurn()
	if err != nil && rep.undo != nil {
		err = errors.Join(err, rep.undo(ctx))
	}
	if err == nil && rep.then != nil {
		defer rep.then(ctx)
	}
	defer h.updateBoard(ctx, r, rep, message) // The change is on disk, whether or not the answer got through.
	return observe(r.route.name, outcome, err)
}

// awaitTurn returns once r may be handled, or fails with [play.ErrBusy]. End may be called in any case, and again.
// A slow request needs no turn, and would hold one too long: play's pools bound those.
func (h *Handler) awaitTurn(ctx context.Context, r *request) (end func(), err error) {
	if r.slow() {
		return func() {}, nil
	}
	ctx, cancel := context.WithDeadline(ctx, r.Received.Add(turnTime))
	defer cancel()
	if h.turns.Acquire(ctx, 1) != nil {
		return func() {}, play.ErrBusy
	}
	return sync.OnceFunc(func() { h.turns.Release(1) }), nil
}

// slow reports whether r may take longer than Discord waits, and so have its answer deferred.
func (r *request) slow() bool { return r.route.slow || r.bringsPuzzle() }

// handle runs a request's handler, once play has admitted it.
func (h *Handler) handle(ctx context.Context, r *request) (reply, error) {
	limit := handleTime
	if r.slow() {
		limit = slowTime
		r.stopDeferring = h.deferSoon(ctx, r)
		defer r.stopDeferring()
	}
	ctx, cancel := context.WithDeadline(ctx, r.Received.Add(limit))
	defer cancel()
	access := r.route.access
	access.FollowsUp, access.Game = r.CustomID != "", r.game
	if err := h.Play.Admit(ctx, &r.caller, access); err != nil {
		return reply{}, err
	}
	r.preferences = sync.OnceValue(func() game.Preferences {
		p, _ := h.Play.Preferences(ctx, r.caller.User.ID) // Without them, a message only looks different.
		return p
	})
	if err := r.checkChoices(); err != nil {
		return reply{}, err
	}
	return r.route.handle(h, ctx, r)
}

// errorReply decides what a player is told of err. Anything but a refusal is our
// fault, and only the log gets its detail.
func (h *Handler) errorReply(r *request, err error) (reply, Outcome) {
	if flaw, ok := errors.AsType[*play.Flaw](err); ok {
		return private(r.view().Flaw(flaw, nil)), Refused
	}
	if words, ok := r.view().Refusal(err); ok {
		if errors.Is(err, play.ErrBusy) {
			return private(view.Text(words)), Busy
		}
		return private(view.Text(words)), Refused
	}
	h.Log.Error("an interaction failed", "interaction", r.Interaction, "err", err)
	if errors.Is(err, context.DeadlineExceeded) {
		return private(r.say("refusal.timeout")), Busy
	}
	return private(r.say("refusal.internal")), Failed
}
