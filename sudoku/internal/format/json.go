package format

import (
	"encoding/json"
	"errors"
	"io"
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

	errTooLarge = errors.New("too large")
	errTooDeep  = errors.New("nested too deep")
)

// decodeJSON decodes the objects that start in the current line.
func (d *Decoder) decodeJSON(in Lines) (found []puzzle.Puzzle) {
	line, _ := in.Peek(0)
	if d.notJSON > 0 || !strings.Contains(line, "{") {
		return nil
	}
	source := &lineSource{in: in, line: line + "\n"}
	for source.index == 0 && source.seekObject() {
		value, err := source.decode()
		switch {
		case err == nil:
			found = append(found, d.puzzlesInJSON(value)...)
		case errors.Is(err, errTooDeep), errors.Is(err, errTooLarge) && source.hasSignature():
			in.Skip(source.index)
			skipObject(in)
			return append(found, tooLarge()...)
		case errors.Is(err, errTooLarge): // It may be a collection, whose items are decoded in their turn.
			return nil
		case found != nil || source.hasSignature():
			skipObject(in)
			return append(found, damaged("JSON")...)
		default:
			d.notJSON = source.index
			return nil
		}
	}
	switch {
	case found == nil:
		d.notJSON = source.index
	case source.index > 0 && source.seekObject(): // The last line opens the next object.
		in.Skip(source.index)
	default:
		in.Skip(source.index + 1)
	}
	return found
}

// skipObject takes the lines of an object that cannot be decoded, so that its solution is not taken for a puzzle.
func skipObject(in Lines) {
	for more := true; more; {
		in.Skip(1)
		line, ok := in.Peek(0)
		more = ok && continuesJSON.MatchString(line)
	}
}

// A lineSource reads up to maxBytes of Lines without taking them.
type lineSource struct {
	in    Lines
	line  string // The one at index, with its line break.
	index int
	at    int // How much of line has been read.
	size  int // Of the lines before it.
}

func (s *lineSource) Read(p []byte) (int, error) {
	if s.at == len(s.line) {
		line, ok := s.in.Peek(s.index + 1)
		if !ok {
			return 0, io.EOF
		}
		if s.size+len(s.line)+len(line) > maxBytes {
			return 0, errTooLarge
		}
		s.size += len(s.line)
		s.line, s.index, s.at = line+"\n", s.index+1, 0
	}
	n := copy(p, s.line[s.at:])
	s.at += n
	return n, nil
}

// seekObject moves to the next object that starts in the line, if there is one.
func (s *lineSource) seekObject() bool {
	at := objectStart.FindStringIndex(s.line[s.at:])
	if at != nil {
		s.at += at[0]
	}
	return at != nil
}

// decode reads one value, and stops directly after it.
func (s *lineSource) decode() (any, error) {
	decoder := json.NewDecoder(s)
	value, err := decodeValue(decoder, 1)
	if err != nil {
		return nil, err
	}
	unused, err := io.Copy(io.Discard, decoder.Buffered())
	s.at -= int(unused)
	return value, err
}

func (s *lineSource) hasSignature() bool {
	lines := make([]string, s.index+1)
	for i := range lines {
		lines[i], _ = s.in.Peek(i)
	}
	return jsonSignature.MatchString(strings.Join(lines, "\n"))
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

// decodeValue returns an object, a []any, a string, a float64, a bool or nil.
func decodeValue(decoder *json.Decoder, depth int) (any, error) {
	token, err := decoder.Token()
	if _, nests := token.(json.Delim); err != nil || !nests {
		return token, err
	}
	if depth > maxDepth {
		return nil, errTooDeep
	}
	var items []any // In an object, keys and values take turns.
	for decoder.More() {
		item, err := decodeValue(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := decoder.Token(); err != nil || token == json.Delim('[') {
		return items, err
	}
	var o object
	for i := 0; i+1 < len(items); i += 2 {
		o.set(asString(items[i]), items[i+1])
	}
	return o, nil
}

// decodePacked decodes the JSON that a link of the named format has unpacked to.
func (d *Decoder) decodePacked(name, text string, err error) []puzzle.Puzzle {
	d.unpacked += len(text)
	var value any
	if err == nil {
		value, err = parseShortened(text)
	}
	if errors.Is(err, errTooLarge) || errors.Is(err, errTooDeep) {
		return tooLarge()
	}
	if found := d.puzzlesInJSON(value); err == nil && found != nil {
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
