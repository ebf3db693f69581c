package bot

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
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
			return confined(func() error {
				return b.play.Post(b.work, server, func(s game.Settings, date string) (string, error) {
					return b.postDaily(b.work, server, s, date)
				})
			})
		})
	}
	return errors.Join(err, posts.Wait())
}

// postDaily sends one post. A problem names a message under "problem" in the catalogues.
func (b *bot) postDaily(ctx context.Context, server string, s game.Settings, date string) (problem string, err error) {
	today := b.play.Today()
	yesterday, err := b.play.DailyResults(ctx, server, today-1)
	if err != nil {
		return "", err
	}
	p := painterFor(s, s.Post.Locale, false, b.now())
	results := p.Say("post.nobody")
	if len(yesterday) > 0 {
		results = lines(p.Say("post.yesterday"), p.dailyResults(yesterday))
	}
	m := message(lines(p.Say("post.heading", "Date", today.String(), "Time", local((today+1).Start())), results),
		row(styled(discord.Primary, button(p.Say("button.play_daily"), "daily", 0, &daily{}))))
	switch _, err := b.discord.Post(ctx, discord.ID(s.Post.Channel), m, server+date); {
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
