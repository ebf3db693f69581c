package view

import (
	"slices"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
)

func button(label, route string, id game.ID, payload any) discord.Button {
	return discord.Button{Label: label, CustomID: customID(route, id, payload)}
}

// An Act is an action behind a button.
type Act struct{ Action game.Action }

// actButton does an action in g, and is answered by [Painter.Done].
func actButton(label string, g *game.Game, a game.Action) discord.Button {
	return button(label, "act", g.ID, Act{a})
}

func styled(style discord.Style, b discord.Button) discord.Button {
	b.Style = style
	return b
}

func disabledIf(disabled bool, b discord.Button) discord.Button {
	b.Disabled = disabled
	return b
}

// row leaves out each button that is the zero Button.
func row(buttons ...discord.Button) discord.Row {
	return discord.Row{Buttons: slices.DeleteFunc(buttons, func(b discord.Button) bool { return b == discord.Button{} })}
}

// when returns a part of a message if it is wanted, and else the zero value, which [row], [lines] and [facts] leave out.
func when[Part any](wanted bool, part Part) (none Part) {
	if wanted {
		return part
	}
	return none
}

// confirmation asks a question, with a red button for yes and one that cancels.
func (p Painter) confirmation(question string, yes discord.Button) discord.Message {
	return message(question, row(styled(discord.Danger, yes), p.cancelButton()))
}

func (p Painter) cancelButton() discord.Button {
	return button(p.Say("button.cancel"), "cancel", 0, nil)
}

func (p Painter) playButton(g *game.Game) discord.Button {
	return button(p.Say("button.play"), "play", g.ID, nil)
}
