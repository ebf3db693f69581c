package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// Stats shows a player's results: those in one server, or else those everywhere.
func (p Painter) Stats(stats play.Stats, inServer bool) discord.Message {
	heading := p.Say("stats.here")
	if !inServer {
		heading = p.Say("stats.everywhere")
	}
	text := []string{
		heading,
		p.Say("stats.totals", "Games", itoa(stats.Games), "Cells", itoa(stats.Cells)),
		p.Say("stats.streak", "Count", itoa(stats.Streak), "Longest", itoa(stats.LongestStreak)),
	}
	for _, l := range stats.Levels {
		line := "stats.level"
		if l.Timed == 0 {
			line = "stats.level_untimed"
		}
		text = append(text, p.Say(line, "Level", levelName(p.Language, l.Level), "Games", itoa(l.Games), "Best", clock(l.Best), "Median", clock(l.Median)))
	}
	// This is the way to yesterday's that does not start today's clock.
	dailies := row(
		button(p.Say("button.play_daily"), "daily", 0, &Daily{}),
		button(p.Say("button.yesterday"), "daily", 0, &Daily{Day: game.DayOf(p.Now) - 1}),
	)
	return message(lines(append(text, small(p.Say("stats.earning")))...), dailies)
}
