package bot

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/bot/internal/live"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/task"
)

// postDailies makes the daily posts that are due. A few go at once, and the
// client paces them within the bot's share of requests.
func (b *bot) postDailies(ctx context.Context) error {
	servers, err := b.play.PostsDue(ctx)
	var posts errgroup.Group
	posts.SetLimit(4)
	for _, server := range servers {
		posts.Go(func() error {
			if ctx.Err() != nil {
				return nil
			}
			// A post that has been claimed is seen through, even in a shutdown.
			return task.Guard(func() error {
				return b.play.Post(b.work, server, func(s game.Settings, date string) (string, error) {
					return b.postDaily(b.work, server, s, date)
				})
			})
		})
	}
	return errors.Join(err, posts.Wait())
}

// postDaily sends one post, which becomes the day's card. A problem names a message under "problem" in the catalogues.
func (b *bot) postDaily(ctx context.Context, server string, s game.Settings, date string) (problem string, err error) {
	card, err := b.play.Card(ctx, server, b.play.Today(s))
	if err != nil {
		return "", err
	}
	painter := b.painter(s, s.Post.Locale, false)
	m := painter.Card(card, s.Post.Language)
	if s.NoCard {
		m = painter.DailyPost(card, s.Post.Language)
	}
	id, err := b.discord.Post(ctx, discord.ID(s.Post.Channel), m, server+date)
	switch {
	case err == nil && !s.NoCard:
		board := live.Board{ID: string(id), Channel: s.Post.Channel, Message: string(id), Locale: s.Post.Locale}
		if err := b.play.AdoptPost(ctx, server, s, card, board.Encode()); err != nil {
			return "", errors.Join(play.ErrPostInDoubt, err) // Another try gets the same message back, and tries again.
		}
		return "", nil
	case discord.IsUnanswered(err):
		return "", errors.Join(play.ErrPostInDoubt, err)
	case err == nil, discord.IsTransient(err), errors.Is(err, discord.ErrBadToken):
		return "", err
	case discord.IsUnknownChannel(err):
		return "gone", nil
	case discord.IsForbidden(err):
		return "forbidden", nil
	case discord.IsArchived(err):
		return "locked", nil
	default:
		b.log.Warn("a daily post was refused", "server", server, "err", err)
		return "refused", nil
	}
}
