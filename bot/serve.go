package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
)

const (
	// Past maxHandling a player is told "busy" at once. Past maxOpen not even that can be afforded.
	maxHandling = 256
	maxOpen     = 2048

	// Discord wants a first answer in three seconds.
	handleTime = 2400 * time.Millisecond
	deferAfter = time.Second
	slowTime   = 12 * time.Second // For a handler whose answer has been deferred.
)

// serve answers one interaction.
func (b *bot) serve(in *discord.Interaction) {
	if !b.open.TryAcquire(1) {
		b.metrics.served("dropped", unheard, 0)
		return
	}
	defer b.open.Release(1)
	if err := confined(func() error { return b.respond(b.route(in)) }); err != nil {
		b.log.Warn("could not answer", "interaction", in, "err", err)
	}
}

func (b *bot) respond(r *request, route route) error {
	record := func(result outcome, err error) error {
		if err != nil {
			result = unheard
		}
		b.metrics.served(route.name, result, time.Since(r.Received))
		return err
	}
	if r.Kind == discord.Autocomplete {
		var choices []discord.Choice
		if route.suggest != nil {
			choices = route.suggest(r)
		}
		route.name = "autocomplete"
		return record(done, b.discord.Suggest(b.work, r.Interaction, choices))
	}
	var rep reply
	err := confined(func() (err error) {
		rep, err = b.handle(r, route)
		return err
	})
	if errors.Is(err, store.ErrRepeated) { // The first delivery has the answer.
		return record(repeated, nil)
	}
	result := done
	if err != nil {
		rep, result = b.excuse(r, err)
	}
	err = record(result, b.answer(r, rep))
	b.afterAnswer(r, rep)
	return err
}

// confined runs f, and turns a panic into an error.
func confined(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return f()
}

// route finds an interaction's route. What this release does not know comes from another.
func (b *bot) route(in *discord.Interaction) (*request, route) {
	r := newRequest(in, b.now())
	name := "/" + in.Command
	if in.Command == "" {
		name, r.game, r.args = splitID(in.CustomID)
	}
	found, ok := b.routes[name]
	if !ok {
		found = route{name: "unknown", traits: anywhere, handle: func(*bot, context.Context, *request) (reply, error) {
			return reply{}, errOldButton
		}}
	}
	return r, found
}

// handle runs a route's handler within the bot's limits.
func (b *bot) handle(r *request, route route) (reply, error) {
	if route.traits&unmetered == 0 {
		if err := b.play.Pace(r.who.User); err != nil {
			return reply{}, err
		}
	}
	if !b.handling.TryAcquire(1) {
		return reply{}, play.ErrBusy
	}
	defer b.handling.Release(1)
	limit := handleTime
	if route.traits&slow != 0 {
		limit = slowTime
		defer b.deferSoon(r)()
	}
	ctx, cancel := context.WithDeadline(b.work, r.Received.Add(limit))
	defer cancel()
	if err := b.admit(ctx, r, route.traits); err != nil {
		return reply{}, err
	}
	return route.handle(b, ctx, r)
}

// admit applies the server's settings to a request.
func (b *bot) admit(ctx context.Context, r *request, t traits) error {
	err := b.play.Admit(ctx, &r.who)
	if t&anywhere != 0 && errors.Is(err, play.ErrBlocked) {
		err = nil
	}
	allowed := r.who.Settings.Channels
	switch {
	case err != nil:
		return err
	case t&managers != 0 && (r.Guild == "" || !r.Permissions.Has(discord.ManageServer)):
		return complain("refusal.managers")
	case t&anywhere != 0, len(allowed) == 0:
		return nil
	case slices.Contains(allowed, string(r.Channel)), slices.Contains(allowed, string(r.Parent)):
		return nil
	case r.Kind != discord.SlashCommand && string(r.Channel) == r.who.Settings.Post.Channel:
		// The daily post's button must work, and so must the pad that it opens.
		if r.game == 0 {
			return nil
		}
		if g, err := b.play.Game(ctx, r.who, r.game); err != nil || g.Mode == game.Daily {
			return err
		}
	}
	return complain("refusal.channel", "Channels", channelList(allowed))
}
