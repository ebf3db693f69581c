package view

import (
	"slices"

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

// WithLink returns a private message with a link to the touch board: in place of the button that asks for one, or else last.
func (p Painter) WithLink(m discord.Message, url string) discord.Message {
	for _, r := range m.Rows {
		if i := slices.IndexFunc(r.Buttons, func(b discord.Button) bool { return b.Label == p.Say("button.open_board") }); i >= 0 {
			r.Buttons[i] = p.linkButton(url)
			return m
		}
	}
	last := &m.Rows[len(m.Rows)-1]
	last.Buttons = append(last.Buttons, p.linkButton(url))
	return m
}

// AtStart reports whether the pad is as it opens, with nothing chosen.
func (d DrillPad) AtStart() bool { return d.area == 0 }

func (p Painter) linkButton(url string) discord.Button {
	return discord.Button{Label: p.Say("link.open"), URL: url}
}

func (p Painter) linkWarning() string {
	return p.Say("link.warning", "Hours", itoa(int(play.TicketLife.Hours())))
}
