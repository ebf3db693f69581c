package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/play"
)

// openBoard returns the button that leads to the touch board, if that is served.
func (p Painter) openBoard(g *game.Game) discord.Button {
	return when(p.TouchBoard, button(p.Say("button.open_board"), "open-board", g.ID, nil))
}

// BoardLink hands a player their link to the touch board.
func (p Painter) BoardLink(url string) discord.Message {
	return message(lines(p.Say("link.ready"), small(p.linkWarning())), row(p.linkButton(url)))
}

// WithLink returns a private message with a link to the touch board: in place of the button that asks for one,
// or else in its shortest row, since one more line would push the grid off a phone's screen.
func (p Painter) WithLink(m discord.Message, url string) discord.Message {
	link, shortest := discord.Button{Label: p.Say("button.open_board"), URL: url}, &m.Rows[0]
	for i, r := range m.Rows {
		if j := slices.IndexFunc(r.Buttons, func(b discord.Button) bool { return b.Label == link.Label }); j >= 0 {
			r.Buttons[j] = link
			return m
		}
		if len(r.Buttons) <= len(shortest.Buttons) {
			shortest = &m.Rows[i]
		}
	}
	shortest.Buttons = append(shortest.Buttons, link)
	return m
}

func (p Painter) linkButton(url string) discord.Button {
	return discord.Button{Label: p.Say("link.open"), URL: url}
}

func (p Painter) linkWarning() string {
	return p.Say("link.warning", "Hours", itoa(int(play.TicketLife.Hours())))
}
