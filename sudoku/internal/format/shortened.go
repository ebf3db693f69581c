package format

import (
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// This file parses what a link unpacks to: JSON, or SudokuPad's shortened form of
// it. There, keys are bare and renamed, strings are in single quotes, t and f are
// the booleans, a colour is bare, and an empty place in a list is an empty object.

// maxValues is how many numbers, strings, lists and objects a link may hold.
const maxValues = 100_000

var (
	longKeys = map[string]string{
		"c": "color", "ca": "cages", "ct": "center", "c1": "borderColor", "c2": "backgroundColor", "ce": "cells",
		"cs": "cellSize", "a": "arrows", "o": "overlays", "u": "underlays", "w": "width", "h": "height", "v": "value",
		"l": "lines", "r": "rounded", "re": "regions", "fs": "fontSize", "th": "thickness", "hl": "headLength",
		"wp": "wayPoints", "t": "title", "te": "text",
	}
	bareWords  = map[string]any{"t": true, "f": false, "true": true, "false": false, "null": nil, "#0": "#000000", "#F": "#FFFFFF"}
	bareColour = regexp.MustCompile(`^[[:xdigit:]]{6}$`)
	requote    = strings.NewReplacer(`\\`, `\\`, `\'`, `'`)

	errSyntax = errors.New("not JSON, plain or shortened")
)

// parseShortened returns what [decodeValue] would for the plain form of text.
func parseShortened(text string) (any, error) {
	p := shortParser{rest: text}
	return p.value(1)
}

type shortParser struct {
	rest   string
	values int
}

// take passes over white space, and over the symbol if that comes next.
func (p *shortParser) take(symbol string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimLeft(p.rest, " \t\r\n"), symbol)
	return found
}

func (p *shortParser) value(depth int) (any, error) {
	p.values++
	switch {
	case p.values > maxValues:
		return nil, errTooLarge
	case depth > maxDepth:
		return nil, errTooDeep
	case p.take("["):
		return p.list(depth)
	case p.take("{"):
		return p.object(depth)
	}
	text, quoted, err := p.word()
	if value, ok := bareWords[text]; ok && !quoted {
		return value, nil
	}
	switch {
	case quoted || err != nil:
		return text, err
	case text == "":
		return object{}, nil
	case len(text) == 6 && bareColour.MatchString(text):
		return "#" + text, nil
	}
	return strconv.ParseFloat(text, 64)
}

func (p *shortParser) list(depth int) (items []any, err error) {
	for more := !p.take("]"); more; {
		item, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
		if more = p.take(","); !more && !p.take("]") {
			return nil, errSyntax
		}
	}
	return items, nil
}

func (p *shortParser) object(depth int) (o object, err error) {
	for more := !p.take("}"); more; {
		key, quoted, err := p.word()
		if err != nil || !p.take(":") {
			return o, errSyntax
		}
		if long, ok := longKeys[key]; ok && !quoted {
			key = long
		}
		value, err := p.value(depth + 1)
		if err != nil {
			return o, err
		}
		o.set(key, value)
		if more = p.take(","); !more && !p.take("}") {
			return o, errSyntax
		}
	}
	return o, nil
}

// word reads a string in either kind of quotes, or else all up to the next symbol.
func (p *shortParser) word() (text string, quoted bool, err error) {
	p.take("")
	s := p.rest
	if s == "" || s[0] != '"' && s[0] != '\'' {
		end := strings.IndexAny(s, ",:[]{}")
		if end < 0 {
			return "", false, errSyntax
		}
		p.rest = s[end:]
		return strings.TrimSpace(s[:end]), false, nil
	}
	for end := 1; end < len(s); end++ {
		switch s[end] {
		case '\\':
			end++
		case s[0]:
			p.rest = s[end+1:]
			err = json.Unmarshal([]byte(`"`+requote.Replace(s[1:end])+`"`), &text)
			return text, true, err
		}
	}
	return "", true, errSyntax
}
