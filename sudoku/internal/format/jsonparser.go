package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// This file parses JSON, and SudokuPad's shortened form of it, which a link may unpack to.
// There, keys are bare and renamed, strings are in single quotes, t and f are the
// booleans, a colour is bare, and an empty place in a list is an empty object.

// maxValues is how many numbers, strings, lists and objects a link may hold.
const maxValues = 100_000

var (
	longKeys = map[string]string{
		"c": "color", "ca": "cages", "ct": "center", "c1": "borderColor", "c2": "backgroundColor", "ce": "cells",
		"cs": "cellSize", "a": "arrows", "o": "overlays", "u": "underlays", "w": "width", "h": "height", "v": "value",
		"l": "lines", "r": "rounded", "re": "regions", "fs": "fontSize", "th": "thickness", "hl": "headLength",
		"wp": "wayPoints", "t": "title", "te": "text",
	}
	bareWords  = map[string]any{"": object{}, "t": true, "f": false, "true": true, "false": false, "null": nil, "#0": "#000000", "#F": "#FFFFFF"}
	bareColour = regexp.MustCompile(`^[[:xdigit:]]{6}$`)
	requote    = strings.NewReplacer(`\\`, `\\`, `\'`, `'`)

	errSyntax   = errors.New("not JSON")
	errTooLarge = errors.New("too large")
	errTooDeep  = errors.New("nested too deep")
)

// parseShortened parses what a link has unpacked to, plain or shortened.
func parseShortened(text string) (any, error) {
	p := jsonParser{rest: text}
	value := p.value(1)
	return value, p.err
}

// A jsonParser keeps the order of keys, and stops directly after a value. After an error it reads no further.
type jsonParser struct {
	rest   string // What is left of the line, or of a link's text.
	values int
	err    error // The first.

	in   Lines // Nil for a link, which alone may be shortened. It is peeked at, up to maxBytes.
	line int   // The place in it of the current line.
	size int   // Of the lines so far.
}

func (p *jsonParser) fail(err error) { p.rest, p.err = "", cmp.Or(p.err, err) }

// take passes over white space, and over the symbol if that comes next.
func (p *jsonParser) take(symbol string) (found bool) {
	const space = " \t\r\n"
	for p.rest = strings.TrimLeft(p.rest, space); p.rest == "" && p.in != nil && p.err == nil; {
		line, ok := p.in.Peek(p.line + 1)
		switch p.size += len(line) + 1; {
		case !ok:
			p.fail(errSyntax)
		case p.size > maxBytes:
			p.fail(errTooLarge)
		default:
			p.rest, p.line = strings.TrimLeft(line, space), p.line+1
		}
	}
	p.rest, found = strings.CutPrefix(p.rest, symbol)
	return found
}

// value returns an object, a []any, a string, a float64, a bool or nil.
func (p *jsonParser) value(depth int) any {
	if p.values++; p.values > maxValues && p.in == nil {
		p.fail(errTooLarge)
	}
	if p.take("[") {
		var list []any
		p.items(depth, "]", func() { list = append(list, p.value(depth+1)) })
		return list
	}
	if p.take("{") {
		var o object
		p.items(depth, "}", func() {
			key, quoted := p.word()
			if !p.take(":") || !quoted && p.in != nil {
				p.fail(errSyntax)
			}
			if !quoted {
				key = cmp.Or(longKeys[key], key)
			}
			o.set(key, p.value(depth+1))
		})
		return o
	}
	text, quoted := p.word()
	switch value, isBare := bareWords[text]; {
	case quoted:
		return text
	case p.in != nil && !json.Valid([]byte(text)):
		return p.foreignWord(text)
	case isBare:
		return value
	case p.in == nil && len(text) == 6 && bareColour.MatchString(text):
		return "#" + text
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		p.fail(errSyntax)
	}
	return n
}

// foreignWord reads a word that Python or JavaScript writes into JSON: one for a missing
// value as null, and any other as a string. To fail there would lose the keys that tell a puzzle from its solution.
func (p *jsonParser) foreignWord(text string) any {
	if text == "NaN" || text == "None" || text == "undefined" {
		return nil
	}
	if text == "" || strings.TrimFunc(text, isLetter) != "" {
		p.fail(errSyntax)
	}
	return text
}

// items calls read for each item of a list or an object, up to the symbol that ends it.
func (p *jsonParser) items(depth int, end string, read func()) {
	if depth > maxDepth {
		p.fail(errTooDeep)
	}
	for more := !p.take(end); more && p.err == nil; {
		read()
		if more = p.take(","); !more && !p.take(end) {
			p.fail(errSyntax)
		}
	}
}

// word reads a string in quotes, or else all up to the next symbol.
func (p *jsonParser) word() (text string, quoted bool) {
	p.take("")
	s := p.rest
	if s != "" && s[0] != '"' && (s[0] != '\'' || p.in != nil) {
		end := strings.IndexAny(s, ",:[]{}")
		if end < 0 {
			end = len(s)
		}
		p.rest = s[end:]
		return strings.TrimSpace(s[:end]), false
	}
	for end := 1; end < len(s); end++ {
		switch s[end] {
		case '\\':
			end++
		case s[0]:
			if p.rest = s[end+1:]; json.Unmarshal([]byte(`"`+requote.Replace(s[1:end])+`"`), &text) != nil {
				p.fail(errSyntax)
			}
			return text, true
		}
	}
	p.fail(errSyntax)
	return "", true
}
