package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// openBoard returns the button that leads to the touch board, or none where that is not served.
func (p Painter) openBoard(g *game.Game) []discord.Button {
	if !p.TouchBoard {
		return nil
	}
	return []discord.Button{button(p.Say("button.open_board"), "open-board", g.ID, nil)}
}

// BoardLink hands a player their link to the touch board.
func (p Painter) BoardLink(url string) discord.Message {
	return message(lines(p.Say("link.ready"), small(p.linkWarning())), row(p.linkButton(url)))
}

// WithLink returns a private message with a link to the touch board as its last button.
func (p Painter) WithLink(m discord.Message, url string) discord.Message {
	const rowSize = 5
	if last := len(m.Rows) - 1; last >= 0 && len(m.Rows[last].Buttons) < rowSize {
		m.Rows[last].Buttons = append(m.Rows[last].Buttons, p.linkButton(url))
	}
	return m
}

func (p Painter) linkButton(url string) discord.Button {
	return discord.Button{Label: p.Say("link.open"), URL: url}
}

func (p Painter) linkWarning() string {
	return p.Say("link.warning", "Hours", itoa(int(play.TicketLife.Hours())))
}
