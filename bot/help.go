package bot

import (
	"context"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/explain"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// topics name messages under "help" in the catalogues. The last is paged.
var topics = []string{"rules", "commands", "compete", "techniques"}

type helpPage struct{ topic, page, key int }

func (h *helpPage) code(c *codec) {
	number(c, &h.topic, len(topics)-1)
	number(c, &h.page, anyCount)
	number(c, &h.key, anyCount)
}

func (b *bot) help(ctx context.Context, r *request) (reply, error) {
	return b.helpPage(ctx, r, helpPage{})
}

func (b *bot) helpPage(_ context.Context, r *request, h helpPage) (reply, error) {
	text := r.Say("help." + topics[h.topic])
	var tabs []discord.Button
	for i, topic := range topics {
		tabs = append(tabs, disabledIf(i == h.topic, button(r.Say("button.help_"+topic), "help", 0, &helpPage{topic: i})))
	}
	rows := []discord.Row{row(tabs[:2]...), row(tabs[2:]...)} // Four in a row would wrap on a phone.
	if h.topic == len(topics)-1 {
		var all []string
		for _, t := range logic.Techniques() {
			all = append(all, r.Say("help.technique", "Name", explain.Name(r.Language, t), "Text", explain.Describe(r.Language, t)))
		}
		pages := paginate(lines(all...))
		n := min(h.page, len(pages)-1)
		text = lines(facts(text, r.painter().page(n+1, len(pages))), pages[n])
		rows = append(rows, row(
			disabledIf(n == 0, button(r.Say("button.previous"), "help", 0, &helpPage{h.topic, max(0, n-1), 1})),
			disabledIf(n == len(pages)-1, button(r.Say("button.next"), "help", 0, &helpPage{h.topic, n + 1, 2})),
		))
	}
	if b.contact != "" {
		text = lines(text, small(r.Say("help.contact", "Contact", prefix(b.contact, 200))))
	}
	return r.next(message(text, rows...)), nil
}
