package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/internal/locale"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// quote shows a player's own text as text: short, on one line, with no markup or mention in it.
func quote(s string) string { return "`" + plain(s, 40) + "`" }

// plain returns at most limit characters of s that cannot break out of a code span.
func plain(s string, limit int) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '`':
			return '\''
		case r == '@':
			return '＠'
		case !unicode.IsGraphic(r):
			return ' '
		}
		return r
	}, s)
	if s = strings.TrimSpace(s); s == "" {
		return " "
	}
	if width(s) > limit {
		return prefix(s, limit-1) + "…"
	}
	return s
}

func channelMention(channel string) string { return "<#" + channel + ">" }

func channelList(channels []string) string {
	mentions := make([]string, len(channels))
	for i, c := range channels {
		mentions[i] = channelMention(c)
	}
	return strings.Join(mentions, " ")
}

// relative and local show a time in each reader's own zone and language.
func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }
func local(t time.Time) string    { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// clock writes a duration as 4:07 or 1:04:07.
func clock(d time.Duration) string {
	s := int(d.Seconds())
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

func itoa(n int) string { return strconv.Itoa(n) }

func levelName(l locale.Language, level logic.Level) string { return l.Say("level." + level.String()) }

func names[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.String()
	}
	return all
}

func list(l locale.Language, items []string) string { return strings.Join(items, l.Say("comma")) }

// shortList lists the first few items, and says how many more there are.
func shortList(l locale.Language, items []string, limit int) string {
	if len(items) <= limit {
		return list(l, items)
	}
	return l.Say("and_more", "Items", list(l, items[:limit]), "Count", itoa(len(items)-limit))
}

// lines joins the parts that are not empty.
func lines(parts ...string) string { return joined("\n", parts) }

// facts joins the parts that are not empty, on one line.
func facts(parts ...string) string { return joined(" · ", parts) }

func joined(separator string, parts []string) string {
	kept := make([]string, 0, 8)
	for _, p := range parts {
		if p != "" {
			kept = append(kept, p)
		}
	}
	return strings.Join(kept, separator)
}

// fenced keeps the fences on lines of their own, as Android needs.
func fenced(s string) string { return "```\n" + s + "\n```" }

// small is a line of Discord's subtext.
func small(s string) string { return "-# " + s }

// MoveNames writes moves as "C5 = 7", or erasures as "C5". They read back as they are.
func MoveNames(moves []game.Move) []string {
	all := make([]string, len(moves))
	for i, m := range moves {
		if all[i] = m.Cell.String(); m.Digit != 0 {
			all[i] += " = " + m.Digit.String()
		}
	}
	return all
}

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
