package bot

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/task"
)

// startChores starts the work that is done by the clock. Every replica does every chore, and each is safe to repeat.
func (b *bot) startChores(ctx context.Context) (wait func()) {
	byDate := task.Repeat(ctx, b.log, b.now,
		task.Chore{Name: "make the daily posts", Every: 5 * time.Second, Do: b.postDailies},
		task.Chore{Name: "start and close races", Every: 5 * time.Second, Do: b.play.AdvanceRaces},
		task.Chore{Name: "expire what is short-lived", First: time.Minute, Every: time.Minute, Do: b.db.ExpireShortLived},
		task.Chore{Name: "expire games", First: time.Minute, Every: time.Hour, Do: b.db.Expire},
		// No event tells of a removal over HTTP, or of one that happened while the bot was down.
		task.Chore{Name: "check the list of servers", First: time.Minute, Every: 24 * time.Hour, Do: b.checkServers},
	)
	byRealTime := task.Repeat(ctx, b.log, time.Now,
		task.Chore{Name: "watch the database", Every: time.Second, Do: b.watchDatabase},
		// The boards that a sweep finds are seen through, even in a shutdown.
		task.Chore{Name: "look for stale boards", Every: 2 * time.Second, Do: func(context.Context) error { return b.live.Sweep(b.work) }},
	)
	return func() { byDate(); byRealTime() }
}

// watchDatabase logs when the database fails, and when it is back.
func (b *bot) watchDatabase(ctx context.Context) error {
	err := b.db.Ping(ctx)
	switch {
	case ctx.Err() != nil:
	case err != nil && !b.dbFailing:
		b.log.Error("the database has failed, so moves are refused", "at", b.db.Where, "err", err)
	case err == nil && b.dbFailing:
		b.log.Info("the database is back", "at", b.db.Where)
	}
	b.dbFailing = err != nil
	return nil
}

// checkServers tells the store which servers the bot is still in.
func (b *bot) checkServers(ctx context.Context) error {
	joined, err := b.discord.Guilds(ctx)
	if err != nil {
		return err
	}
	if err := b.db.Reconcile(ctx, joined); err != nil {
		return err
	}
	b.log.Info("checked the list of servers", "servers", len(joined))
	return nil
}

// removed deletes the data of a server that has removed the bot.
// Where this fails, the check of the list of servers makes up for it.
func (b *bot) removed(server discord.ID) {
	if !b.open.TryAcquire(1) {
		return
	}
	defer b.open.Release(1)
	if err := b.db.Purge(b.work, string(server)); err != nil {
		b.log.Warn("could not delete a server's data", "server", server, "err", err)
	}
}
