package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

func button(label, route string, id game.ID, p Payload) discord.Button {
	return discord.Button{Label: label, CustomID: customID(route, id, p)}
}

func styled(style discord.Style, b discord.Button) discord.Button {
	b.Style = style
	return b
}

func disabledIf(disabled bool, b discord.Button) discord.Button {
	b.Disabled = disabled
	return b
}

func row(buttons ...discord.Button) discord.Row { return discord.Row{Buttons: buttons} }

// confirmation asks a question, with a red button for yes and one that cancels.
func (p Painter) confirmation(question string, yes discord.Button) discord.Message {
	return message(question, row(styled(discord.Danger, yes), p.cancelButton()))
}

func (p Painter) cancelButton() discord.Button {
	return button(p.Say("button.cancel"), "cancel", 0, nil)
}
