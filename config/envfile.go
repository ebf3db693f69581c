package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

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

var lineBreak = regexp.MustCompile(`\r*\n|\r`)

// parse returns the last value that is not empty for each name, in upper case.
// It gives godotenv a line at a time, so that an error can name the line.
func parse(data []byte) (map[string]entry, error) {
	text, _, _ := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data) // Bad bytes become U+FFFD.
	entries := make(map[string]entry)
	for i, line := range lineBreak.Split(strings.ReplaceAll(string(text), "\x00", ""), -1) {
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

// trim drops white space, characters of no width, and the end-of-file mark of DOS, from both ends.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '\x1a' })
}

// Unicode's noncharacters, which no text holds, hide from godotenv what it would expand, unescape or cut.
const dollar, backslash, hash = "\ufdd0", "\ufdd1", "\ufdd2"

var reveal = strings.NewReplacer(dollar, "$", backslash, `\`, hash, "#")

// replacements turn a line as people write it into one that godotenv reads rightly.
// They apply in order, each until it changes nothing more.
var replacements = []struct {
	old *regexp.Regexp
	new string
}{
	{regexp.MustCompile(`(?i)^((set|export)[\s\pZ]+|\$env:)`), "export "},                       // cmd and PowerShell.
	{regexp.MustCompile(`\$`), dollar},                                                          // In a password.
	{regexp.MustCompile(`\\`), backslash},                                                       // In a Windows path.
	{regexp.MustCompile(`^([\w. ]+)-`), "${1}_"},                                                // Another program's MY-KEY.
	{regexp.MustCompile(`^([\w.\s\pZ]+)[:＝：]`), "$1="},                                          // Other separators.
	{regexp.MustCompile(`^([\w.\s]+=?\s*)([^\PZ ]|\p{Cf})`), "$1 "},                             // Other spaces around the name.
	{regexp.MustCompile(`^([^=]+=\s*)[“”„]([^“”"]*)[“”"]`), `$1"$2"`},                           // Quotes that an editor curled.
	{regexp.MustCompile(`^([^=]+=\s*)[‘’]([^‘’']*)[‘’']`), `$1'$2'`},                            // The same, single.
	{regexp.MustCompile("^([^=]+=\\s*)`([^`']*\"[^`']*)`"), `$1'$2'`},                           // Backticks around double quotes.
	{regexp.MustCompile("^([^=]+=\\s*)`([^`]*)`"), `$1"$2"`},                                    // Other backticks.
	{regexp.MustCompile(`(?i)^([^=]*CONTACT\s*=\s*(?:[^"'\s].*)?)#(\S)`), "${1}" + hash + "$2"}, // A channel, as in "ask in #help".
	{regexp.MustCompile(`^([^=]+=\s*(?:[^"'\s].*[\s\pZ])?)#.*`), "$1"},                          // godotenv keeps a comment that has no value before it, or a second # in it.
}

var (
	validName    = regexp.MustCompile(`^[A-Za-z_][\w.]*$`)
	singleQuoted = regexp.MustCompile(`^[^=]+=\s*'`)
)

// parseLine returns the setting on a line, or nothing for a blank line or a comment.
// It never passes on an error of godotenv's, since those quote the line.
func parseLine(line string) (name, value string, err error) {
	for _, r := range replacements {
		for before := ""; line != before; {
			before, line = line, r.old.ReplaceAllString(line, r.new)
		}
	}
	parsed, err := godotenv.Unmarshal(line)
	for n, v := range parsed {
		name, value = strings.ToUpper(n), trim(reveal.Replace(v))
	}
	switch {
	case err == nil && len(parsed) == 0:
		return "", "", nil
	case err != nil && strings.HasPrefix(err.Error(), "unterminated"):
		return "", "", errors.New("a quote is not closed: close it on the same line, or leave the quotes out")
	case len(parsed) > 1 || err != nil && len(parsed) > 0:
		return "", "", errors.New("there is text after the closing quote: put the whole value in one pair of quotes, of a kind that it does not contain")
	case !validName.MatchString(name):
		return "", "", errors.New("write each setting on one line as NAME=value, as in DISCORD_TOKEN=your-token, and begin a comment with #")
	case isSetting(name) && strings.Contains(value, "${") && !singleQuoted.MatchString(line):
		return "", "", errors.New("${...} is not expanded here: write the value out, or put it in single quotes to keep it as it is")
	}
	return name, value, nil
}

func isSetting(name string) bool {
	return slices.ContainsFunc(settings, func(s setting) bool { return s.name == name })
}
