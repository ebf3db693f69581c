package view

import (
	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/explain"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// topics name messages under "help" in the catalogues. The first is for a newcomer and has no button, and the last is paged.
var topics = []string{"start", "rules", "commands", "compete", "techniques"}

// A HelpPage names a page of the help.
type HelpPage struct{ topic, page, key int }

func (h *HelpPage) code(c *codec) {
	number(c, &h.topic, len(topics)-1)
	number(c, &h.page, anyCount)
	number(c, &h.key, anyCount)
}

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
	text := p.Say("help."+topics[h.topic], "Play", p.label(board, "button.play"), "Hint", p.label(board, "button.hint"))
	if topics[h.topic] == "rules" && p.TouchBoard {
		text = lines(text, p.Say("help.touch_board", "Open", p.label(board, "button.open_board")))
	}
	var tabs []discord.Button
	for i, topic := range topics[1:] {
		tabs = append(tabs, disabledIf(i+1 == h.topic, button(p.Say("button.help_"+topic), "help", 0, &HelpPage{topic: i + 1})))
	}
	rows := inRows(2, tabs) // Four in a row would wrap on a phone.
	if h.topic == len(topics)-1 {
		var all []string
		for _, t := range append(logic.Techniques(), logic.VariantTechniques()...) {
			all = append(all, p.Say("help.technique", "Name", explain.Name(p.Language, t), "Text", explain.Describe(p.Language, t)))
		}
		pages := paginate(lines(all...))
		n := min(h.page, len(pages)-1)
		text = lines(facts(text, p.page(n+1, len(pages))), pages[n])
		rows = append(rows, row(
			disabledIf(n == 0, button(p.Say("button.previous"), "help", 0, &HelpPage{h.topic, max(0, n-1), 1})),
			disabledIf(n == len(pages)-1, button(p.Say("button.next"), "help", 0, &HelpPage{h.topic, n + 1, 2})),
		))
	}
	if contact != "" {
		text = lines(text, small(p.Say("help.contact", "Contact", prefix(contact, 200))))
	}
	return message(text, rows...)
}
