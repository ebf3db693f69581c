package format

import (
	"errors"
	"regexp"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file finds JSON objects in the input, wherever in a line they start.

var (
	objectStart = regexp.MustCompile(`\{\s*("|$)`)
	// jsonSignature tells a broken file of a known format, which is refused, from other text with braces.
	jsonSignature = regexp.MustCompile(`ipuz\.org|"(given|givenDigits|puzzle_data|cellSize)"\s*:|"grid"\s*:\s*\[\s*\[\s*\{|"(solution|answer)"\s*:\s*\[`)
	continuesJSON = regexp.MustCompile(`^[\s"\]}]`)
)

// decodeJSON decodes the objects that start in the current line.
func (d *Decoder) decodeJSON(in Lines) (found []puzzle.Puzzle) {
	line, _ := in.Peek(0)
	if d.notJSON > 0 || !strings.Contains(line, "{") {
		return nil
	}
	p := &jsonParser{in: in, rest: line, size: len(line)}
	for p.line == 0 && p.seekObject() {
		switch value := p.value(1); {
		case p.err == nil:
			if more, known := d.puzzlesInJSON(value); known {
				found = append(found, more...)
			}
		case errors.Is(p.err, errTooDeep), errors.Is(p.err, errTooLarge) && p.hasSignature():
			in.Skip(p.line)
			skipWhile(in, continuesJSON) // Or its solution would be taken for a puzzle.
			return append(found, tooLarge()...)
		case errors.Is(p.err, errTooLarge): // It may be a collection, whose items are decoded in their turn.
			return nil
		case found != nil || p.hasSignature():
			skipWhile(in, continuesJSON)
			return append(found, damaged("JSON")...)
		default:
			d.notJSON = p.line
			return nil
		}
	}
	switch {
	case found == nil:
		d.notJSON = p.line
	case p.line > 0 && p.seekObject(): // The last line opens the next object.
		in.Skip(p.line)
	default:
		in.Skip(p.line + 1)
	}
	return found
}

// seekObject moves to the next object that starts in the line, if there is one.
func (p *jsonParser) seekObject() bool {
	at := objectStart.FindStringIndex(p.rest)
	if at != nil {
		p.rest = p.rest[at[0]:]
	}
	return at != nil
}

func (p *jsonParser) hasSignature() bool {
	return jsonSignature.MatchString(strings.Join(peekLines(p.in, 0, p.line+1), "\n"))
}

// An object is a JSON object that keeps the order of its keys.
type object struct {
	keys   []string
	values map[string]any
}

func (o *object) set(key string, value any) {
	if o.values == nil {
		o.values = make(map[string]any)
	}
	if _, repeated := o.values[key]; !repeated {
		o.keys = append(o.keys, key)
	}
	o.values[key] = value
}

// decodePacked decodes the JSON that a link of the named format unpacks to.
func (d *Decoder) decodePacked(name, packed string, unpack func(packed string, limit int) (string, error)) []puzzle.Puzzle {
	text, err := unpack(packed, maxBytes-d.unpacked)
	d.unpacked += len(text)
	var value any
	if err == nil {
		value, err = parseShortened(text)
	}
	if errors.Is(err, errTooLarge) || errors.Is(err, errTooDeep) {
		return tooLarge()
	}
	if found, known := d.puzzlesInJSON(value); err == nil && known && found != nil {
		return found
	}
	return damaged(name)
}

// The next three return the zero value for a JSON value of another type.

func asObject(v any) object { o, _ := v.(object); return o }
func asList(v any) []any    { list, _ := v.([]any); return list }
func asString(v any) string { s, _ := v.(string); return s }

// isSet reports whether v is true, or a list or an object that is not empty.
func isSet(v any) bool { return v == true || len(asList(v)) > 0 || len(asObject(v).keys) > 0 }
