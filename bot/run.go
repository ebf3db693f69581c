// Package bot runs the Discord bot. It wires the layers together, does the chores
// and listens for HTTP; what players say and see is in the packages beneath it.
package bot

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/handler"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/config"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/store"
	"github.com/sudokubot/sudokubot/internal/sudokupad"
	"github.com/sudokubot/sudokubot/internal/web"
)

const (
	// drainTime is how long work that is under way may go on after Run is told to stop.
	drainTime = 8 * time.Second
	// With maxOpen interactions unanswered, a new one is dropped. This only bounds
	// memory: at 2,000 a second, the oldest are refused for their age first.
	maxOpen = 5000
)

type bot struct {
	db      *store.Store
	play    *play.Service
	discord *discord.Client
	live    *live.Keeper
	handler *handler.Handler
	web     *web.Server // Nil unless the touch board is served.
	metrics *metrics
	log     *slog.Logger
	now     func() time.Time

	// work is the context of what is under way. It ends drainTime after Run's.
	work context.Context
	// open counts the interactions that have arrived and are not yet answered.
	open *semaphore.Weighted
	// connected says that interactions can arrive.
	connected atomic.Bool
	// dbFailing is what [bot.watchDatabase] last found.
	dbFailing bool
}

// Run serves Discord until ctx ends, then finishes what is under way and returns
// nil. It returns an error for a fault that only the operator can mend, such as
// a rejected token or a database that cannot be opened. A nil log is [slog.Default].
func Run(ctx context.Context, cfg config.Config, log *slog.Logger) error {
	err := run(ctx, cfg, cmp.Or(log, slog.Default()), time.Now)
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return nil
	}
	return err
}

func run(ctx context.Context, cfg config.Config, log *slog.Logger, now func() time.Time) (err error) {
	db, err := store.OpenRetrying(ctx, cfg.DatabaseURL, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	log.Info("database opened", "at", db.Where, "new", db.Created)
	m := newMetrics(db)
	db.Now, db.Observe = now, m.stored

	client := discord.NewClient(discord.Options{Token: cfg.Token, APIURL: cfg.APIURL, Log: log, OnError: m.discordFailed})
	defer client.Close()
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	b := &bot{
		db: db, play: play.New(db), discord: client, metrics: m, log: log, now: now,
		work: work, open: semaphore.NewWeighted(maxOpen),
	}
	if cfg.SudokuPadURL != "" {
		b.play.Fetch = b.fetchFrom(sudokupad.Site(cfg.SudokuPadURL))
	}
	b.live = b.keepBoards()
	b.handler = handler.New(handler.Options{
		Play: b.play, Discord: client, Live: b.live, Log: log, Now: now, Contact: cfg.OperatorContact, Observe: m.served,
		Stopping: ctx.Done(),
	})
	app, err := client.Identify(ctx)
	if err != nil {
		return err
	}
	if err := b.addTouchBoard(ctx, cfg, app.ID); err != nil {
		return err
	}
	if app.HasEndpoint() && cfg.PublicKey == nil {
		log.Warn("the portal has an Interactions Endpoint URL, so no command will arrive here: clear it, or set DISCORD_PUBLIC_KEY")
	}
	log.Info("add the bot to a server with this link", "bot", app.Name, "invite", app.InviteURL())

	group, ctx := errgroup.WithContext(ctx)
	if err := b.launch(ctx, group, cfg); err != nil {
		group.Go(func() error { return err }) // Stops what did start.
	}
	<-ctx.Done()
	log.Info("finishing what is under way")
	defer time.AfterFunc(drainTime, abandon).Stop()
	err = group.Wait()
	_ = b.open.Acquire(context.WithoutCancel(ctx), maxOpen) // Each holder ends with work at the latest.
	b.live.Wait()
	return err
}

// launch starts all that runs until ctx ends. The addresses come first, so that
// a second copy, started by mistake, stops before it reaches any player.
func (b *bot) launch(ctx context.Context, group *errgroup.Group, cfg config.Config) error {
	always := func(f func()) { group.Go(func() error { f(); return nil }) }
	public := b.healthChecks()
	if cfg.PublicKey != nil {
		public.Handle("/interactions", discord.Endpoint(cfg.PublicKey, b.serve, b.log))
		b.connected.Store(true)
	}
	if b.web != nil {
		public.Handle(web.Path, b.web)
		always(func() { b.web.Run(ctx) })
	}
	if err := b.listen(ctx, group, "METRICS_ADDR", cfg.MetricsAddr, b.metrics.mux()); err != nil {
		return err
	}
	if err := b.listen(ctx, group, "HTTP_ADDR", cfg.HTTPAddr, public); err != nil {
		return err
	}
	always(b.startChores(ctx))
	if cfg.PublicKey == nil {
		group.Go(func() error {
			return b.discord.Listen(ctx, discord.Events{Interaction: b.serve, Removed: b.removed, Connected: b.connected.Store})
		})
	}
	group.Go(func() error {
		select {
		case <-b.discord.Revoked():
			return discord.ErrBadToken
		case <-ctx.Done():
			return nil
		}
	})

	always(func() { b.register(ctx) })
	always(func() { b.play.Restock(ctx) })
	return nil
}

// serve answers one interaction, unless too many are waiting already.
func (b *bot) serve(in *discord.Interaction) {
	if !b.open.TryAcquire(1) {
		b.metrics.served("dropped", handler.Unanswered, 0)
		return
	}
	defer b.open.Release(1)
	b.handler.Serve(b.work, in)
}

// register gives Discord the commands. The client retries for as long as a fault may pass.
func (b *bot) register(ctx context.Context) {
	err := b.discord.Register(ctx, handler.Commands())
	if err != nil && ctx.Err() == nil && !errors.Is(err, discord.ErrBadToken) {
		b.log.Error("could not register the commands; going on with those that Discord has", "err", err)
	}
}

// fetchFrom returns a [play.Service.Fetch] that logs its failures, of which a player learns no detail.
func (b *bot) fetchFrom(site sudokupad.Site) func(context.Context, string) (string, error) {
	return func(ctx context.Context, name string) (string, error) {
		puzzle, err := site.Fetch(ctx, name)
		if err != nil {
			b.log.Warn("could not fetch a short link from SUDOKUPAD_URL", "err", err)
		}
		return puzzle, err
	}
}
