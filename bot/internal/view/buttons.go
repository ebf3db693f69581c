package view

import (
	"slices"
	"strconv"
	"strings"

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

// inRows lays buttons out, so many to a row.
func inRows(across int, buttons []discord.Button) (rows []discord.Row) {
	for some := range slices.Chunk(buttons, across) {
		rows = append(rows, row(some...))
	}
	return rows
}

// ticked shows that a button is on, by a tick as well as by colour. Green would say that a digit is right.
func ticked(on bool, b discord.Button) discord.Button {
	if on {
		b.Label, b.Style = b.Label+" ✓", discord.Primary
	}
	return b
}

// A button carries all that it needs in its custom ID, so that it works after a
// restart and on any replica:
//
//	1:ROUTE:GAME[:PAYLOAD]
//
// The payload is any value that [codec.value] takes. It ends in a checksum of its data and
// its fields' names, so a button that is damaged, or from before those changed, is refused.
const idPrefix = "1:"

// repeatMark is added to a custom ID that its message already has, since Discord wants each to differ.
const repeatMark = "#"

func customID(route string, id game.ID, payload any) string {
	s := idPrefix + route + ":" + strconv.FormatInt(int64(id), 36)
	if payload == nil {
		return s
	}
	return s + ":" + pack(payload)
}

// SplitID takes a custom ID apart. The route of one that is not ours is "".
func SplitID(customID string) (route string, id game.ID, payload string) {
	rest, ours := strings.CutPrefix(strings.TrimRight(customID, repeatMark), idPrefix)
	route, rest, _ = strings.Cut(rest, ":")
	number, payload, _ := strings.Cut(rest, ":")
	n, err := strconv.ParseInt(number, 36, 64)
	if !ours || err != nil || strings.HasPrefix(route, "/") {
		return "", 0, ""
	}
	return route, game.ID(n), payload
}
