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
	return cmp.Or(escaped(u.Name, maxNameWidth), "<@"+u.ID+">")
}

// escaped returns someone's name or words as text on one line, of at most a width, which makes no markup, mention or link.
func escaped(name string, limit int) string {
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
	pieces := make([]string, 0, len(name)) // A piece for each character.
	for i, r := range name {
		switch {
		case r == '@':
			pieces = append(pieces, "＠")
		case r == '`':
			pieces = append(pieces, "'") // Even an escaped one can close a code span.
		case strings.ContainsRune(`\*_~|<>[]#-+:./`, r):
			pieces = append(pieces, `\`+string(r))
		case unicode.IsGraphic(r):
			pieces = append(pieces, name[i:i+utf8.RuneLen(r)])
		}
	}
	text := strings.Join(pieces, "")
	for width(text) > limit {
		pieces = pieces[:len(pieces)-1]
		text = strings.Join(pieces, "") + "…"
	}
	return text
}
