package view

import (
	"strings"
	"unicode/utf16"

	"github.com/sudokubot/sudokubot/bot/internal/discord"
)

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
