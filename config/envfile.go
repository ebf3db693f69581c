package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
)

// An entry is a value from the file, and the line that it stands on.
type entry struct {
	value string
	line  int
}

func readFile(path string) (map[string]entry, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("the settings must be in a file that this user can read: %w", err)
	}
	entries, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s, %w", path, err)
	}
	return entries, nil
}

var lineBreak = regexp.MustCompile(`\r*\n|\r`)

// parse returns the last value that is not empty for each name, in upper case.
func parse(data []byte) (map[string]entry, error) {
	entries := make(map[string]entry)
	for i, line := range lineBreak.Split(decode(data), -1) {
		name, value, err := parseLine(trim(line))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if value != "" {
			entries[name] = entry{value, i + 1}
		}
	}
	return entries, nil
}

// decode reads UTF-8, or the UTF-16 of Notepad and PowerShell, with or without a byte order mark.
func decode(data []byte) string {
	var order encoding.Endianness
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[1] == 0:
		order = encoding.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0:
		order = encoding.BigEndian
	default:
		return string(data)
	}
	text, _ := encoding.UTF16(order, encoding.IgnoreBOM).NewDecoder().Bytes(data) // Faults become U+FFFD.
	return string(text)
}

// trim drops white space, byte order marks and their kin, and the end-of-file mark of DOS, from both ends.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '\x1a' })
}

var (
	// An assignment may be in the style of a Unix shell, cmd, PowerShell or YAML.
	assignment = regexp.MustCompile(`(?i)^(?:(?:export|set)[\s\pZ]+|\$env:)?([a-z_][\w.-]*)[\s\pZ]*[=:＝：](.*)$`)

	comment = regexp.MustCompile(`(^|[\s\pZ])#.*`)
	// A contact may name a Discord channel, as in "ask in #help".
	commentAfterContact = regexp.MustCompile(`(^|[\s\pZ])#(\s.*|$)`)
)

func parseLine(line string) (name, value string, err error) {
	if strings.ContainsRune(line, 0) {
		return "", "", errors.New("this is not plain text, or it mixes encodings: save the file as UTF-8")
	}
	if line == "" || line[0] == '#' {
		return "", "", nil
	}
	match := assignment.FindStringSubmatch(line)
	if match == nil {
		return "", "", errors.New("write each setting on one line as NAME=value, as in DISCORD_TOKEN=your-token, and begin a comment with #")
	}
	name, value = strings.ToUpper(match[1]), trim(match[2])

	first, _ := utf8.DecodeRuneInString(value)
	switch inner, rest, closed := cutQuoted(value); {
	case closingQuotes[first] == "" && name == contactName:
		value = trim(commentAfterContact.ReplaceAllString(value, ""))
	case closingQuotes[first] == "":
		value = trim(comment.ReplaceAllString(value, ""))
	case !closed:
		return "", "", errors.New("a quote is not closed: close it on the same line, or leave the quotes out")
	case rest != "" && rest[0] != '#':
		return "", "", errors.New("there is text after the closing quote: put the whole value in one pair of quotes, of a kind that it does not contain")
	default:
		value = inner
	}
	if first != '\'' && strings.Contains(value, "${") && isSetting(name) {
		return "", "", errors.New("${...} is not expanded here: write the value out, or put it in single quotes to keep it as it is")
	}
	return name, value, nil
}

func isSetting(name string) bool {
	return slices.ContainsFunc(settings, func(s setting) bool { return s.name == name })
}

// closingQuotes gives what may close each opening quote. Editors curl them, and not always in pairs.
var closingQuotes = map[rune]string{
	'"': `"`, '\'': `'`, '`': "`",
	'“': `”“"`, '”': `”"`, '„': `“”"`, '‘': `’‘'`, '’': `’'`,
}

// cutQuoted splits s, if it begins with a quoted value, into that value and the rest.
func cutQuoted(s string) (inner, rest string, ok bool) {
	open, start := utf8.DecodeRuneInString(s)
	length := strings.IndexAny(s[start:], closingQuotes[open])
	if length < 0 {
		return "", "", false
	}
	_, width := utf8.DecodeRuneInString(s[start+length:])
	return trim(s[start : start+length]), trim(s[start+length+width:]), true
}
