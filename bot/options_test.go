package bot_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/sudokubot/sudokubot/internal/sandbox"
)

func utf16Len(s string) int { return len(utf16.Encode([]rune(s))) }

func TestAnyTextInAnyOptionStaysText(t *testing.T) {
	w := newWorld(t)
	p := w.regular("Player 1", sandbox.ManageServer)
	p.paste("new", plainPuzzle)
	texts := []string{
		"@everyone @here <@&1> " + p.User.Mention(),
		"``` ` @everyone `` \n# [link](https://example.org) \u202e{{.Text}}%s",
		"A3 4 `@everyone`",
		strings.Repeat("😀", 45), strings.Repeat("😀", 6000), strings.Repeat("`", 6000), strings.Repeat("1", 6000),
		strings.Repeat("A3 4 ", 1200), strings.Repeat("ﷺ", 6000), // One character that NFKC turns into eighteen.
	}
	usual := map[sandbox.OptionType]string{sandbox.IntegerOption: "1", sandbox.ChannelOption: w.general.ID().String(), sandbox.UserOption: p.User.Mention()}
	tried := 0
	for _, u := range p.Usages() {
		for _, o := range u.Params {
			if o.Type != sandbox.StringOption {
				continue
			}
			tried++
			var args []sandbox.Arg
			for _, other := range u.Params {
				if other.Required && other.Name != o.Name {
					args = append(args, sandbox.Arg{Name: other.Name, Value: usual[other.Type]})
				}
			}
			for _, text := range texts {
				args := append(slices.Clip(args), sandbox.Arg{Name: o.Name, Value: text})
				m := p.act(sandbox.Slash("/"+u.Path, args...).Unchecked())
				if fault := refusalFault(m); fault != "" {
					t.Errorf("/%s %s:%.40q: %s:\n%s", u.Path, o.Name, text, fault, m.Content)
				}
				if !o.Autocomplete {
					continue
				}
				for _, c := range p.Autocomplete("/"+u.Path, args...) {
					if utf16Len(c.Name) > 100 || utf16Len(c.Text()) > 100 {
						t.Errorf("/%s suggests %q, which is too long", u.Path, c.Name)
					}
				}
			}
		}
	}
	if tried < 15 {
		t.Errorf("%d options were tried", tried)
	}
	showsGrid(t, p.run("board"), plainWith(t))
}

// refusalFault says what is wrong with m as the answer to nonsense, if anything.
func refusalFault(m sandbox.Message) string {
	switch {
	case !m.Private() || strings.Contains(m.Content, "went wrong"):
		return "no private refusal"
	case utf16Len(m.Content) > 400:
		return "too long"
	case strings.Contains(m.Content, "@") || strings.Contains(m.Content, "\u202e"):
		return "a mention or a control character is echoed"
	case strings.Count(m.Content, "`")%2 != 0 || strings.Contains(m.Content, "``") || strings.Contains(m.Content, "\n"):
		return "the text breaks out of its code span"
	}
	return ""
}
