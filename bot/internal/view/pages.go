package view

import (
	"strings"
	"unicode/utf16"
)

const maxMessage = 2000

// pageSize leaves room in a message's 2,000 characters for a board and a heading.
const pageSize = 1300

// page says which page this is, counting from 1.
func (p Painter) page(n, of int) string { return p.Say("page", "Page", itoa(n), "Pages", itoa(of)) }

// paginate splits text into pages: between lines where it can, or else between
// words. It loses nothing but the white space at either end of a page.
func paginate(text string) (pages []string) {
	for text = strings.TrimSpace(text); width(text) > pageSize; {
		page := prefix(text, pageSize)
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
