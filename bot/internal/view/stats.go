package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// Stats shows a player's results: those in one server, or else those everywhere.
func (p Painter) Stats(stats play.Stats) discord.Message {
	heading := p.Say("stats.here")
	if stats.Everywhere {
		heading = p.Say("stats.everywhere")
	}
	text := []string{
		heading,
		p.Say("stats.totals", "Games", itoa(stats.Games), "Cells", itoa(stats.Cells), "Points", itoa(stats.Points)),
		p.Say("stats.streak", "Count", itoa(stats.Streak.Days), "Longest", itoa(stats.Streak.Longest)),
	}
	for _, l := range stats.Levels {
		text = append(text, p.levelStats(l))
	}
	// This is the way to yesterday's that does not start today's clock.
	dailies := row(
		button(p.Say("button.play_daily"), "round", 0, &Round{}),
		button(p.Say("button.yesterday"), "round", 0, &Round{Round: game.Round{Day: p.today() - 1}}),
	)
	return message(lines(append(text, p.progress(stats.Progress), small(p.Say("stats.earning")))...), dailies)
}

func (p Painter) levelStats(l play.LevelStats) string {
	line := "stats.level"
	if l.Assisted == l.Games {
		line = "stats.level_assisted"
	}
	var ranked, unranked string
	if t, n := l.Ranked, len(l.Ranked); n > 0 {
		ranked = p.Say("stats.times", "Best", clock(t[0]), "Median", clock((t[(n-1)/2]+t[n/2])/2))
	}
	if len(l.Unranked) > 0 {
		unranked = p.Say("stats.unranked", "Time", clock(l.Unranked[0]))
	}
	return facts(p.Say(line, "Level", levelName(p.Language, l.Level), "Games", itoa(l.Games)), ranked, unranked)
}
