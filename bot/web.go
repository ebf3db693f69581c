package bot

import (
	"context"
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/game"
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
		Play: b.play, Door: links, PublicURL: cfg.PublicURL, Identity: string(application),
		Log: b.log, Now: b.now, BoardKept: b.boardKept,
	})
	b.live.Rest = func(key string) time.Duration { return b.web.BoardRest(game.Key(key)) }
	return err
}

// boardKept reports whether a key has a public board that is current, or on its way there.
// Package live records a board that it has given up as showing a revision beyond its game's.
func (b *bot) boardKept(ctx context.Context, key game.Key) (bool, error) {
	notes, err := b.db.Notes(ctx, key)
	return slices.ContainsFunc(notes, func(n store.Note) bool { return n.Shown <= n.Latest }), err
}
