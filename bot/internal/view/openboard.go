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
	text := p.Say("link.ready", "Hours", itoa(int(play.TicketLife.Hours())))
	return message(text, row(discord.Button{Label: p.Say("link.open"), URL: url}))
}
