package handler

import (
	"context"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/bot/internal/view"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// A reply is a handler's answer, and what follows it.
type reply struct {
	discord.Message
	delivery delivery
	form     discord.Form
	// changed is the key of a game that the request has changed, if the channel shows it.
	changed  game.Key
	repost   bool             // That game's board should be posted anew at the foot of the channel.
	followUp *discord.Message // A public message to send next.
	// then runs last, once the reply has been delivered. It may wait for as long as its context lasts.
	then func(context.Context)
	// undo runs instead if the reply could not be delivered.
	undo func(context.Context) error
}

// A delivery is how a reply reaches Discord.
type delivery uint8

const (
	asMessage delivery = iota // A new message.
	asBoard                   // A new message that becomes the live board.
	asEdit                    // In place of the message that was clicked.
	asForm
)

// private answers with a message for the player alone.
func private(m discord.Message) reply {
	m.Private = true
	return reply{Message: m}
}

// public answers with a message for the channel.
func public(m discord.Message) reply {
	m.Silent = true
	return reply{Message: m}
}

// edit answers in place of the message that was clicked.
func edit(m discord.Message) reply { return reply{Message: m, delivery: asEdit} }

// next answers in place of the private message that was clicked, or else with a new one.
func (r *request) next(m discord.Message) reply {
	rep := private(m)
	if r.MessageIsPrivate {
		rep.delivery = asEdit
	}
	return rep
}

// share answers with a message that the player chose to show the channel.
func (r *request) share(m discord.Message) (reply, error) { return public(m), r.mayShare() }

// mayShare refuses a player who may not write in the channel. Discord would let their answer through, such as under a daily post.
func (r *request) mayShare() error {
	switch {
	case !r.MayWrite():
		return view.Complain("refusal.read_only")
	case r.PrivateOnly():
		return errPrivateOnly
	}
	return nil
}

// errPrivateOnly refuses what is meant for the channel, where Discord would show it to the player alone.
var errPrivateOnly = view.Complain("refusal.private_only")

// withBoard makes a change, and answers it with a fresh public board. The board
// is recorded in the change's own transaction, so that a crash cannot leave it untracked.
// It also returns the game that change returned, which comes with a refusal too.
func (r *request) withBoard(change func(play.Caller) (game.Game, error)) (reply, game.Game, error) {
	if r.PrivateOnly() {
		return reply{}, game.Game{}, errPrivateOnly
	}
	caller := r.caller
	caller.Message = r.place.Encode()
	g, err := change(caller)
	if err != nil {
		return reply{}, g, err
	}
	rep := public(r.publicView().Board(&g))
	rep.delivery, rep.changed = asBoard, g.Key
	return rep, g, nil
}

// changing records that the reply comes with a change to g.
func (rep reply) changing(g *game.Game) reply {
	if g.Key.Shown() {
		rep.changed = g.Key.Public()
	}
	return rep
}

// deferSoon defers r's answer unless the function that it returns is called first.
func (h *Handler) deferSoon(ctx context.Context, r *request) (stop func()) {
	sent := make(chan error, 1)
	timer := time.AfterFunc(time.Until(r.Received.Add(deferAfter)), func() {
		if r.MessageIsPrivate {
			sent <- h.Discord.DeferUpdate(ctx, r.Interaction)
		} else {
			sent <- h.Discord.Defer(ctx, r.Interaction)
		}
	})
	return sync.OnceFunc(func() { r.deferred = !timer.Stop() && <-sent == nil })
}

// settleDeferral decides now whether r's answer is deferred, for a handler whose
// reply depends on that. If it is not, the context ends in time for a first answer.
func (r *request) settleDeferral(ctx context.Context) (context.Context, context.CancelFunc) {
	if r.stopDeferring != nil {
		r.stopDeferring()
	}
	if r.deferred {
		return context.WithCancel(ctx)
	}
	return context.WithDeadline(ctx, r.Received.Add(handleTime))
}

// send delivers a reply. If that makes a new message as the first answer, it returns its ID.
func (h *Handler) send(ctx context.Context, r *request, rep reply) (message discord.ID, err error) {
	switch {
	case r.deferred && r.MessageIsPrivate && rep.delivery != asEdit:
		_, err = h.Discord.FollowUp(ctx, r.Token, rep.Message)
	case r.deferred:
		err = h.Discord.Edit(ctx, discord.Address{Token: r.Token}, rep.Message)
	case rep.delivery == asEdit:
		err = h.Discord.Update(ctx, r.Interaction, rep.Message)
	case rep.delivery == asForm:
		err = h.Discord.ShowForm(ctx, r.Interaction, rep.form)
	default:
		message, err = h.Discord.Reply(ctx, r.Interaction, rep.Message)
	}
	if err == nil && rep.followUp != nil {
		_, err = h.Discord.FollowUp(ctx, r.Token, public(*rep.followUp).Message)
	}
	return message, err
}

// updateBoard gives package live what only the interaction knows: the message
// that is now the board or, for a tap, the means to post one if it is missing.
func (h *Handler) updateBoard(ctx context.Context, r *request, rep reply, message discord.ID) {
	if rep.changed == "" {
		return
	}
	place := r.place
	place.Key = string(rep.changed)
	if rep.delivery == asBoard {
		h.Live.Answered(ctx, place, message)
		return
	}
	if r.PrivateOnly() { // A board posted with this token would be the player's alone.
		h.Live.Settle(ctx, place.Key, nil)
		return
	}
	h.Live.Settle(ctx, place.Key, &live.Tap{Place: place, Fresh: rep.repost, Failed: func(why error) {
		if _, err := h.Discord.FollowUp(ctx, r.Token, private(r.view().BoardLost(why)).Message); err != nil {
			h.Log.Warn("could not say why a board is missing", "interaction", r.Interaction, "err", err)
		}
	}})
}
