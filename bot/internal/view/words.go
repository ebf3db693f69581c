package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
	"github.com/sudokubot/sudokubot/internal/game"
	"github.com/sudokubot/sudokubot/sudoku"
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

func channelList(channels []string) string { return strings.Join(each(channels, channelMention), " ") }

// relative and local show a time in each reader's own zone and language.
func relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }
func local(t time.Time) string    { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

func itoa(n int) string { return strconv.Itoa(n) }

func (p Painter) level(l logic.Level) string { return p.Say("level." + l.String()) }

// each puts every one of some values into words.
func each[T any](values []T, words func(T) string) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = words(v)
	}
	return all
}

func names[T fmt.Stringer](values []T) []string { return each(values, T.String) }

// lines joins the parts that are not empty.
func lines(parts ...string) string { return joined("\n", parts...) }

// facts joins the parts that are not empty, on one line.
func facts(parts ...string) string { return joined(" · ", parts...) }

func joined(separator string, parts ...string) string {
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

const maxMessage = 2000

// pageSize leaves room in a message's 2,000 characters for a board and a heading.
const pageSize = 1300

// pageNumber says which page of several has the index n. It is "" for a lone page.
func (p Painter) pageNumber(n int, pages []string) string {
	return when(len(pages) > 1, p.Say("page", "Page", itoa(n+1), "Pages", itoa(len(pages))))
}

// turnTo returns the page with the index n, or else the last, under a heading with its number.
// If there are several, it has buttons for the pages around it, which to makes.
func (p Painter) turnTo(n int, heading string, pages []string, to func(label string, n int) discord.Button) (string, discord.Row) {
	n = min(n, len(pages)-1)
	return lines(facts(heading, p.pageNumber(n, pages)), pages[n]), when(len(pages) > 1, row(
		disabledIf(n == 0, to(p.Say("button.previous"), max(0, n-1))),
		disabledIf(n == len(pages)-1, to(p.Say("button.next"), n+1)),
	))
}

// paginate splits text into pages of a size: between lines where it can, or else
// between words. It loses nothing but the white space at either end of a page.
func paginate(text string, size int) (pages []string) {
	for text = strings.TrimSpace(text); width(text) > size; {
		page := prefix(text, size)
		page = page[:len(page)-(len(page)-len(strings.TrimRight(page, `\`)))%2] // An escape stays with its character.
		for _, gap := range []string{"\n", " "} {
			if i := strings.LastIndex(page, gap); i > 0 {
				page = page[:i]
				break
			}
		}
		pages, text = append(pages, strings.TrimSpace(page)), strings.TrimSpace(text[len(page):])
	}
	return append(pages, text)
}

// width is the length of s in UTF-16 units, the strictest way in which Discord may count.
func width(s string) (n int) {
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// prefix returns as much of s as fits in a width.
func prefix(s string, limit int) string {
	for i, r := range s {
		if limit -= utf16.RuneLen(r); limit < 0 {
			return s[:i]
		}
	}
	return s
}

// marksByRow lists the marks of some cells, a line for each row that has any, as in "A2 18 · A3 37".
func marksByRow(marks [sudoku.NumCells]sudoku.Digits, cells []sudoku.Cell) string {
	var rows [9]string
	for c := range sudoku.NumCells {
		if marks[c] != 0 && slices.Contains(cells, c) {
			rows[c.Row()] = facts(rows[c.Row()], c.String()+" "+marks[c].String())
		}
	}
	return lines(rows[:]...)
}
