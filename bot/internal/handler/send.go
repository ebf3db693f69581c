package handler

import (
	"context"
	"sync"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
)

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
		_, err = h.Discord.EditOriginal(ctx, r.Token, rep.Message)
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
