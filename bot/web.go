package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/web"
)

// addTouchBoard makes the touch board's server, and has the handler give out its links, if the settings ask for it.
func (b *bot) addTouchBoard(ctx context.Context, cfg config.Config, application discord.ID) error {
	if cfg.HTTPAddr == "" || cfg.PublicURL == "" {
		return nil
	}
	secret, err := b.db.Secret(ctx)
	if err != nil {
		return err
	}
	links := web.Links{PublicURL: cfg.PublicURL, Secret: secret}
	b.handler.BoardLink = links.URL
	b.web, err = web.New(web.Options{
		Play: b.play, Links: links, Identity: string(application),
		Log: b.log, Now: b.now, BoardKept: b.boardKept, Announce: announce, Share: b.shareDaily,
	})
	b.live.Rest = b.boardRest
	return err
}

// boardEdits is within Discord's 50 requests a second, with room for the bot's other work.
const boardEdits = 45

// boardRest returns how long a key's public board rests between edits, so that the boards that are
// played from pages take at most boardEdits edits a second between them. It is zero for a key with no page open.
func (b *bot) boardRest(key string) time.Duration {
	if !b.web.HasPage(game.Key(key)) {
		return 0
	}
	return time.Duration(b.web.BusyBoards()) * time.Second / boardEdits
}

// announce describes a board that has neither a message nor a token, which package live therefore posts in the channel.
func announce(t play.Ticket) string {
	return live.Board{ID: rand.Text(), Channel: t.Caller.Channel, Locale: t.ChannelLocale, Files: true}.Encode()
}

// boardKept reports whether a key has a public board that is current, or on its way there.
// Package live records a board that it has given up as showing a revision beyond its game's.
func (b *bot) boardKept(ctx context.Context, key game.Key) (bool, error) {
	messages, err := b.db.Messages(ctx, key)
	return slices.ContainsFunc(messages, func(n store.Message) bool { return n.Shown <= n.Latest }), err
}

// shareDaily posts a player's solved daily for a page, which has no interaction to answer.
func (b *bot) shareDaily(ctx context.Context, t play.Ticket, caller play.Caller, id game.ID) error {
	g, f, err := b.play.ShareDaily(ctx, caller, id)
	if err != nil {
		return err
	}
	for _, files := range []bool{true, false} { // Only Discord knows whether the bot may attach the picture.
		m := b.painter(caller.Settings, t.ChannelLocale, files).SharedDaily(&g, caller.User, f.Streak.Days)
		m.Silent = true
		if _, err = b.discord.Post(ctx, discord.ID(caller.Channel), m, ""); !discord.IsForbidden(err) {
			break
		}
	}
	if err == nil {
		return nil
	}
	b.log.Info("could not post a shared daily", "server", caller.Server, "err", err)
	return cmp.Or[error](b.play.Unshare(context.WithoutCancel(ctx), caller, id), play.ErrShareFailed)
}
