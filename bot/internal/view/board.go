package view

import (
	"cmp"
	"strings"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
	"github.com/sudokubot/sudokubot/internal/tell"
)

// Board is what the channel sees of a game.
func (p Painter) Board(g *game.Game) discord.Message {
	p = p.in(g)
	switch {
	case g.Mode == game.Lobby:
		return p.lobby(g)
	case g.Over():
		return p.recap(g, p.historyButton(g))
	}
	v := viewOf(g)
	below := []string{small(p.remaining(g))}
	for _, e := range g.Log {
		below = append(below, small(p.event(g, e)))
	}
	if n := len(g.Log); n == 0 {
		below = append(below, small(p.Say("board.how")))
	} else if last := g.Log[n-1]; last.Verb == game.Noted {
		below = append(below, p.notes(v, last.Changes[0].Cell))
	}
	asked, answer := p.latestRequest(g)
	below = append(below, asked)
	if (p.shaped || p.Style == game.Picture) && !p.Files {
		below = append(below, small(p.Say("board.no_files")))
	}
	return p.paint(p.heading(g), v, lines(below...), row(
		styled(discord.Primary, p.playButton(g)),
		button(p.Say("button.hint"), "hint", g.ID, nil),
		button(p.Say("button.undo"), "undo", g.ID, nil),
		button(p.Say("button.more"), "more", g.ID, nil),
	), row(p.openBoard(g), p.rulesButton(g.Design, g.ID, play.Paste{}), answer))
}

// heading says what game this is and how it stands.
func (p Painter) heading(g *game.Game) string {
	var instant string
	if g.Checking == game.Instant {
		instant = p.Say("board.instant")
	}
	return facts(p.title(g), p.Say("board.left", "Count", itoa(g.Left())), p.Say("board.began", "Time", relative(g.Began)), instant, p.checkpoint(g))
}

func (p Painter) title(g *game.Game) string {
	level, kind := "", tell.KindOf(p.Language, g)
	if g.Level != 0 {
		level = levelName(p.Language, g.Level)
	}
	if g.Pasted {
		kind = cmp.Or(p.credit(g.Design), p.Say("board.pasted"))
	}
	return facts(p.Say("title."+string(g.Mode), "Date", g.Day.String()), level, kind)
}

// remaining says how many of each digit are still to be placed.
func (p Painter) remaining(g *game.Game) string {
	if g.Left() == 0 {
		return p.Say("board.full")
	}
	var placed [10]int
	for _, d := range g.Board() {
		placed[d]++
	}
	left := make([]string, 0, 9)
	for d := range g.Rules.Digits().All() {
		if n := g.Rules.Size() - placed[d]; n > 0 {
			left = append(left, "**"+d.String()+"**×"+itoa(n))
		}
	}
	return p.Say("board.remaining", "Digits", strings.Join(left, " "))
}

// BoardLost tells a player why the channel's board does not show their move.
func (p Painter) BoardLost(err error) discord.Message {
	switch {
	case discord.IsArchived(err):
		return message(p.Say("board.lost_thread"))
	case discord.IsForbidden(err):
		return message(p.Say("board.lost_permission"))
	}
	return message(p.Say("board.lost"))
}
