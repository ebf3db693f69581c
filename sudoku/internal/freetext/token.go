package freetext

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// framing holds the symbols that frame and separate cells. They stand for
// blanks only in a line that has nothing but its cells.
const framing = "\t|,;:[](){}\"'`\\"

var decimal = regexp.MustCompile(`^\d+\.\d+$`)

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func hasDigit(s string) bool { return strings.ContainsFunc(s, isDigit) }

func digitOf(r rune) uint8 {
	if isDigit(r) {
		return uint8(r - '0')
	}
	return 0
}

// blankSymbols returns the few symbols that may stand for a blank in s, the
// commonest first. Zero always does, and is left out.
func blankSymbols(s string) []rune {
	counts := make(map[rune]int)
	for _, r := range s {
		if !isDigit(r) && !unicode.IsSpace(r) && !strings.ContainsRune(framing, r) {
			counts[r]++
		}
	}
	for word := range strings.FieldsFuncSeq(s, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if first, _ := utf8.DecodeRuneInString(word); strings.Trim(word, string(first)) != "" {
			for _, r := range word {
				counts[r]--
			}
		}
	}
	var symbols []rune
	for r, n := range counts {
		if n > 0 {
			symbols = append(symbols, r)
		}
	}
	slices.SortFunc(symbols, func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
	return symbols[:min(len(symbols), 5)]
}

// A token is a run of cells that touch, or a word.
type token struct {
	gap  string // What parts it from the token before.
	text string
	size int // Its cells; none for a word.
}

// tokenize splits s, taking blank as the symbol for a blank.
// Letters make words, and every other symbol separates.
func tokenize(s string, blank rune) []token {
	isCell := func(r rune) bool { return isDigit(r) || r == blank }
	inToken := func(r rune) bool { return isCell(r) || unicode.IsLetter(r) }
	s = maskFields(s, blank)
	tokens := make([]token, 0, min(len(s)/2+1, 100))
	for {
		gap := prefixFunc(s, func(r rune) bool { return !inToken(r) })
		chunk := prefixFunc(s[len(gap):], inToken)
		if chunk == "" {
			return tokens
		}
		s = s[len(gap)+len(chunk):]
		// A few digits that touch letters are part of a word, as in "r1" or a hash.
		word := 0
		for at := 0; at < len(chunk); {
			run := prefixFunc(chunk[at:], isCell)
			if size := utf8.RuneCountInString(run); size >= 9 || run == chunk {
				if word < at {
					tokens, gap = append(tokens, token{gap: gap, text: chunk[word:at]}), ""
				}
				tokens, gap = append(tokens, token{gap, run, size}), ""
				word = at + len(run)
			}
			at += len(run)
			at += len(prefixFunc(chunk[at:], func(r rune) bool { return !isCell(r) }))
		}
		if word < len(chunk) {
			tokens = append(tokens, token{gap: gap, text: chunk[word:]})
		}
	}
}

// prefixFunc returns the start of s, for as long as its characters pass a test.
func prefixFunc(s string, in func(rune) bool) string {
	return s[:len(s)-len(strings.TrimLeftFunc(s, in))]
}

// maskFields rewrites the parts of s that could pass for cells: a frame's rule
// becomes a wall, and a code fence or a rating becomes a word.
func maskFields(s string, blank rune) string {
	fields := strings.Split(strings.ReplaceAll(s, "```", " Fence "), " ")
	for i, field := range fields {
		switch {
		case len(field) < 3:
		case isRule(field, blank):
			fields[i] = "|"
		case blank != '.' && strings.Contains(field, ".") && decimal.MatchString(field):
			fields[i] = "Rating"
		}
	}
	return strings.Join(fields, " ")
}

// isRule reports whether field is a horizontal line of a frame.
func isRule(field string, blank rune) bool {
	if hasDigit(field) {
		return false
	}
	for _, stroke := range "-=_~─━═" {
		if stroke != blank && strings.ContainsRune(field, stroke) && strings.Contains(field, strings.Repeat(string(stroke), 3)) {
			return true
		}
	}
	if blank == '.' || !strings.ContainsRune(field, blank) {
		return false
	}
	for run := range strings.FieldsFuncSeq(field, func(r rune) bool { return r != blank }) {
		if n := utf8.RuneCountInString(run); n > 3 && n != 9 {
			return true
		}
	}
	return blank == '-' && strings.Contains(field, "+")
}

// cellsOf returns the cells of the runs among tokens.
func cellsOf(tokens []token) []uint8 {
	cells := make([]uint8, 0, len(tokens))
	for _, t := range tokens {
		if t.size > 0 {
			for _, r := range t.text {
				cells = append(cells, digitOf(r))
			}
		}
	}
	return cells
}

func (t token) isWord() bool { return t.size == 0 }

// label returns the letter or digit by which t would name a row, as in "C",
// "3." or "r3", or else 0.
func (t token) label() byte {
	name := strings.TrimSuffix(strings.ToLower(t.text), ".")
	if t.isWord() {
		name = strings.TrimPrefix(strings.TrimPrefix(name, "row"), "r")
	}
	if len(name) != 1 || !isDigit(rune(name[0])) && (!t.isWord() || name[0] < 'a' || name[0] > 'j') {
		return 0
	}
	return name[0]
}

// labelFollows reports whether label may name the row after previous, which is
// 0 before the first. Some skip I, which looks like 1.
func labelFollows(label, previous byte) bool {
	if previous == 0 {
		return label == 'a' || label == '0' || label == '1'
	}
	return label == previous+1 || previous == 'h' && label == 'j'
}

// isColumnHeader reports whether cells count from 0 or 1, as column labels do.
func isColumnHeader(cells []uint8) bool {
	for i, d := range cells {
		if d != cells[0]+uint8(i) {
			return false
		}
	}
	return len(cells) == 9
}
