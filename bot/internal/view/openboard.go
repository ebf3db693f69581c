package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

// openBoard returns the button that leads to the touch board, or none where that is not served.
func (p Painter) openBoard(g *game.Game) []discord.Button {
	if !p.TouchBoard {
		return nil
	}
	return []discord.Button{button(p.Say("button.open_board"), "open-board", g.ID, nil)}
}
