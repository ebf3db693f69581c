package bot

import (
	"context"
	"time"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/handler"
)

// A chore is work done by the clock. Every replica does every chore, and each is safe to repeat.
type chore struct {
	name         string
	first, every time.Duration
	do           func(context.Context) error
}

func (b *bot) chores() []chore {
	return []chore{
		{"make the daily posts", 0, 5 * time.Second, b.postDailies},
		{"start and close races", 0, 5 * time.Second, b.play.AdvanceRaces},
		{"expire the digests of attempts", time.Minute, time.Minute, b.db.ExpireAttempts},
		{"expire interactions", time.Minute, time.Minute, b.db.ExpireInteractions},
		{"expire games", time.Minute, time.Hour, b.db.Expire},
		// No event tells of a removal over HTTP, or of one that happened while the bot was down.
		{"check the list of servers", time.Minute, 24 * time.Hour, b.checkServers},
	}
}

// checkServers tells the store which servers the bot is still in.
func (b *bot) checkServers(ctx context.Context) error {
	guilds, err := b.discord.Guilds(ctx)
	if err != nil {
		return err
	}
	joined := make([]string, len(guilds))
	for i, id := range guilds {
		joined[i] = string(id)
	}
	if err := b.db.Reconcile(ctx, joined); err != nil {
		return err
	}
	b.log.Info("checked the list of servers", "servers", len(joined))
	return nil
}

// repeat does a chore whenever it is due, until ctx ends. It reads the bot's
// clock each second rather than set a timer, so that it follows a clock that jumps.
func (b *bot) repeat(ctx context.Context, c chore, started time.Time) {
	due := started.Add(c.first)
	for tick := time.Tick(time.Second); ctx.Err() == nil; {
		if now := b.now(); !now.Before(due) || due.Sub(now) > c.every {
			due = now.Add(c.every)
			if err := handler.RecoverPanics(func() error { return c.do(ctx) }); err != nil && ctx.Err() == nil {
				b.log.Warn("could not "+c.name, "err", err)
				due = now.Add(min(c.every, time.Hour))
			}
		}
		select {
		case <-tick:
		case <-ctx.Done():
		}
	}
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
