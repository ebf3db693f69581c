package view

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/internal/game"
)

// maxNameWidth is the room that a name has in a message, with its escapes. The longest lists of players rely on it.
const maxNameWidth = 24

// player names a player by their display name. A mention would show as "@unknown-user"
// to a reader whose client has not seen them, so it serves only where no name is known.
func (p Painter) player(u game.User) string {
	if u.ID == "" {
		return p.Say("someone")
	}
	return cmp.Or(escapedName(u.Name), "<@"+u.ID+">")
}

// escapedName returns a name as short text on one line, which makes no markup, mention or link.
func escapedName(name string) string {
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
	escaped := make([]string, 0, len(name)) // A piece for each character.
	for i, r := range name {
		switch {
		case r == '@':
			escaped = append(escaped, "＠")
		case r == '`':
			escaped = append(escaped, "'") // Even an escaped one can close a code span.
		case strings.ContainsRune(`\*_~|<>[]#-+:./`, r):
			escaped = append(escaped, `\`+string(r))
		case unicode.IsGraphic(r):
			escaped = append(escaped, name[i:i+utf8.RuneLen(r)])
		}
	}
	text := strings.Join(escaped, "")
	for width(text) > maxNameWidth {
		escaped = escaped[:len(escaped)-1]
		text = strings.Join(escaped, "") + "…"
	}
	return text
}
