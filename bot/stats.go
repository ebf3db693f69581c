package bot

import "context"

func (b *bot) stats(ctx context.Context, r *request) (reply, error) {
	stats, err := b.play.Stats(ctx, r.who)
	if err != nil {
		return reply{}, err
	}
	heading := r.Say("stats.here")
	if r.Guild == "" {
		heading = r.Say("stats.everywhere")
	}
	text := []string{
		heading,
		r.Say("stats.totals", "Games", itoa(stats.Games), "Cells", itoa(stats.Cells)),
		r.Say("stats.streak", "Count", itoa(stats.Streak), "Longest", itoa(stats.LongestStreak)),
	}
	for _, l := range stats.Levels {
		line := "stats.level"
		if l.Timed == 0 {
			line = "stats.level_untimed"
		}
		text = append(text, r.Say(line, "Level", levelName(r.Language, l.Level), "Games", itoa(l.Games), "Best", clock(l.Best), "Median", clock(l.Median)))
	}
	// This is the way to yesterday's that does not start today's clock.
	dailies := row(
		button(r.Say("button.play_daily"), "daily", 0, &daily{}),
		button(r.Say("button.yesterday"), "daily", 0, &daily{day: b.play.Today() - 1}),
	)
	return private(message(lines(append(text, small(r.Say("stats.earning")))...), dailies)), nil
}
