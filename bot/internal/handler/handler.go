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

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/task"
)

const (
	// Discord wants a first answer in three seconds. A change that has not begun
	// by handleTime after its arrival is refused, and that is how load is shed.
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
}

// New returns a handler.
func New(o Options) *Handler {
	h := &Handler{Options: o, routes: make(map[string]route)}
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
	err := task.Guard(func() (err error) {
		rep, err = h.handle(ctx, r)
		return err
	})
	if errors.Is(err, play.ErrRepeated) { // The first delivery has the answer.
		return observe(r.route.name, Repeated, nil)
	}
	outcome := Done
	if err != nil {
		rep, outcome = h.errorReply(r, err)
	}
	message, err := h.send(ctx, r, rep)
	if err != nil && rep.undo != nil {
		err = errors.Join(err, rep.undo(ctx))
	}
	if err == nil && rep.then != nil {
		defer rep.then(ctx)
	}
	defer h.updateBoard(ctx, r, rep, message) // The change is on disk, whether or not the answer got through.
	return observe(r.route.name, outcome, err)
}

// handle runs a request's handler, once play has admitted it.
func (h *Handler) handle(ctx context.Context, r *request) (reply, error) {
	limit := handleTime
	if r.route.slow || len(r.Attachments) > 0 {
		limit = slowTime
		r.stopDeferring = h.deferSoon(ctx, r)
		defer r.stopDeferring()
	}
	ctx, cancel := context.WithDeadline(ctx, r.Received.Add(limit))
	defer cancel()
	access := r.route.access
	access.FollowsUp, access.Game = r.CustomID != "", r.game
	if err := h.Play.Admit(ctx, &r.who, access); err != nil {
		return reply{}, err
	}
	r.preferences = sync.OnceValue(func() game.Preferences {
		p, _ := h.Play.Preferences(ctx, r.who) // Without them, a message only looks different.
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
