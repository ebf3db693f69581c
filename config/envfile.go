package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/joho/godotenv"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// parse returns the last value that is not empty for each name, in upper case.
// It gives godotenv a line at a time, so that an error can name the line.
func parse(data []byte) (map[string]entry, error) {
	text, _, _ := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data) // Bad bytes become U+FFFD.
	entries := make(map[string]entry)
	for i, line := range strings.Split(lineBreaks.Replace(string(text)), "\n") {
		name, value, err := parseLine(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if value != "" {
			entries[name] = entry{value, i + 1}
		}
	}
	return entries, nil
}

// Two of Unicode's noncharacters, which no text holds, hide from godotenv what it would expand or unescape.
var (
	hide   = strings.NewReplacer("$", "\ufdd0", `\`, "\ufdd1")
	reveal = strings.NewReplacer("\ufdd0", "$", "\ufdd1", `\`)
)

// parseLine returns the setting on a line, or nothing for a blank line or a comment.
// It never passes on an error of godotenv's, since those quote the line.
func parseLine(line string) (name, value string, err error) {
	parsed, err := godotenv.Unmarshal(hide.Replace(line))
	if err == nil && len(parsed) == 0 {
		return "", "", nil
	}
	for n, v := range parsed {
		name, value = strings.ToUpper(n), strings.TrimSpace(reveal.Replace(v))
	}
	if err != nil || len(parsed) > 1 || name == "" || strings.ContainsFunc(name, notInName) {
		return "", "", errors.New("write each setting on one line as NAME=value, with any quotes around the whole value; " +
			"begin a comment with #, and save the file as UTF-8")
	}
	if !slices.ContainsFunc(settings, func(s setting) bool { return s.name == name }) {
		return name, value, nil // It is another program's.
	}
	written := strings.TrimSpace(line[strings.IndexAny(line, "=:")+1:])
	return name, value, checkReading(name, written, value)
}

func notInName(r rune) bool { return r <= ' ' || r > '~' }

// checkReading refuses a value that godotenv has read, but perhaps not as its writer meant.
func checkReading(name, written, value string) error {
	keepsComment := slices.ContainsFunc(strings.Fields(value), func(word string) bool { return word[0] == '#' })
	losesChannel := name == "OPERATOR_CONTACT" && value != written && !strings.Contains(written, "# ") // As in "ask in #help".
	switch {
	case strings.HasPrefix(written, "'"):
	case strings.Contains(value, "${"):
		return errors.New("${...} is not expanded here: write the value out, or put it in single quotes to keep it as it is")
	case !strings.HasPrefix(written, `"`) && (keepsComment || losesChannel):
		return errors.New("a # here could be a comment or part of the value: put a comment on a line of its own, and a value with # in quotes")
	}
	return nil
}
