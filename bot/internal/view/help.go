package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// topics name messages under "help" in the catalogues. The first is for a newcomer and has no button.
var topics = []string{"start", "rules", "commands", "compete", "techniques"}

// A HelpPage names a page of the help.
type HelpPage struct{ Topic, Page int }

// LanguageOf returns the language of g's public board, where p is the channel's painter.
func (p Painter) LanguageOf(g *game.Game) locale.Language { return p.in(g).Language }

// label names a button of a message that is in the language shown. A label that is foreign to the player is set as code.
func (p Painter) label(shown locale.Language, id string) string {
	if shown != p.Language {
		return "`" + shown.Say(id) + "`"
	}
	return "**" + p.Say(id) + "**"
}

// Help draws a page of the help, with the operator's contact if there is one.
// It names the buttons of the channel's board in that board's language, which need not be the player's.
func (p Painter) Help(h HelpPage, board locale.Language, contact string) discord.Message {
	topic := topics[h.Topic%len(topics)]
	text := p.Say("help."+topic, "Play", p.label(board, "button.play"), "Hint", p.label(board, "button.hint"))
	var turns discord.Row
	switch {
	case topic == "rules" && p.TouchBoard:
		text = lines(text, p.Say("help.touch_board", "Open", p.label(board, "button.open_board")))
	case topic == "techniques":
		var all []string
		for _, t := range append(logic.Techniques(), logic.VariantTechniques()...) {
			all = append(all, p.Say("help.technique", "Name", explain.Name(p.Language, t), "Text", explain.Describe(p.Language, t)))
		}
		text, turns = p.turnTo(h.Page, text, paginate(lines(all...), pageSize), func(label string, n int) discord.Button {
			return button(label, "help", 0, HelpPage{h.Topic, n})
		})
	}
	var tabs []discord.Button
	for i, tab := range topics[1:] {
		tabs = append(tabs, disabledIf(tab == topic, button(p.Say("button.help_"+tab), "help", 0, HelpPage{Topic: i + 1})))
	}
	text = lines(text, when(contact != "", small(p.Say("help.contact", "Contact", prefix(contact, 200)))))
	return message(text, append(inRows(2, tabs), turns)...) // Four tabs in a row would wrap on a phone.
}
