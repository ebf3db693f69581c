package view

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
)

func TestANameStaysShortPlainText(t *testing.T) {
	for name, want := range map[string]string{
		"Mei 美":                   "Mei 美",
		"":                        "<@1>",
		" \u202e\n":               "<@1>",
		"a\n# b":                  `a \# b`,
		"**@everyone** `x`":       `\*\*＠everyone\*\* 'x'`,
		"<@2>":                    `\<＠2\>`,
		"discord.gg/x":            `discord\.gg\/x`,
		strings.Repeat("_", 32):   strings.Repeat(`\_`, 11) + "…",
		strings.Repeat("😀", 32):   strings.Repeat("😀", 11) + "…",
		strings.Repeat("long", 6): strings.Repeat("long", 6),
	} {
		if got := (Painter{}).player(game.User{ID: "1", Name: name}); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}
