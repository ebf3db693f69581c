// Package locale holds every sentence that a player reads, in each language.
//
// A catalogue is catalog/LANGUAGE/AREA.toml. Its messages are whole sentences
// with named placeholders such as {{.Cell}}; one that depends on a number has
// "one" and "other" forms and the placeholder {{.Count}}.
package locale

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A Language is named as Discord names its locales, but for English.
type Language string

// The languages that have a catalogue.
const (
	English            Language = "en"
	SimplifiedChinese  Language = "zh-CN"
	TraditionalChinese Language = "zh-TW"
)

// Languages returns every language, English first.
func Languages() []Language { return []Language{English, SimplifiedChinese, TraditionalChinese} }

// Match returns the language that suits a tag such as "en-GB" or "zh_Hant".
// Where none does, it returns English and false.
func Match(tag string) (Language, bool) {
	if tag == "" {
		return English, false
	}
	if tag == "en-US" || tag == "en-GB" { // Parsing a tag costs more than drawing a board.
		return English, true
	}
	if slices.Contains(Languages(), Language(tag)) {
		return Language(tag), true
	}
	t, err := language.Parse(strings.TrimSpace(tag))
	if err != nil || t.IsRoot() {
		return English, false
	}
	base, _ := t.Base()
	script, _ := t.Script()
	for _, l := range Languages() {
		own := language.Make(string(l))
		ownBase, _ := own.Base()
		if ownScript, _ := own.Script(); base == ownBase && script == ownScript {
			return l, true
		}
	}
	return English, false
}

// Say returns the message id with its placeholders filled from pairs of a name
// and a value. The value named Count also chooses the plural form.
// A language without a catalogue, such as the zero value, speaks English.
//
// An unknown message or an unfilled placeholder is a bug, and Say panics.
func (l Language) Say(id string, pairs ...string) string {
	count, _ := valueOf("Count", pairs)
	var (
		filled strings.Builder
		text   = l.template(id, count)
	)
	for {
		before, rest, found := strings.Cut(text, "{{.")
		if !found && filled.Len() == 0 {
			return text
		}
		filled.Grow(2 * len(text))
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		name, after, _ := strings.Cut(rest, "}}")
		value, ok := valueOf(name, pairs)
		if !ok {
			panic(fmt.Sprintf("locale: %s in %s: no value for %s", id, l, name))
		}
		filled.WriteString(value)
		text = after
	}
}

// List joins items with the language's comma.
func (l Language) List(items []string) string { return strings.Join(items, l.Say("comma")) }

// ShortList lists the first few items, and says how many more there are.
func (l Language) ShortList(items []string, limit int) string {
	if len(items) <= limit {
		return l.List(items)
	}
	return l.Say("and_more", "Items", l.List(items[:limit]), "Count", strconv.Itoa(len(items)-limit))
}

func valueOf(name string, pairs []string) (value string, ok bool) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[0] == name {
			return pair[1], true
		}
	}
	return "", false
}

// pluralForms name the forms that a message may have.
var pluralForms = [...]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other"}

// template returns a message with its placeholders unfilled, in the form that suits count.
func (l Language) template(id, count string) string {
	c := l.catalogue()
	if text, ok := c.messages[id]; ok {
		return text
	}
	n, _ := strconv.Atoi(count)
	form := pluralForms[plural.Cardinal.MatchPlural(c.tag, n, 0, 0, 0, 0)]
	text := cmp.Or(c.messages[id+"."+form], c.messages[id+".other"])
	if text == "" {
		panic(fmt.Sprintf("locale: no message %s in %s", id, l))
	}
	return text
}

// Templates returns the messages whose IDs begin with prefix, by the rest of their ID, with
// their placeholders unfilled. It is for a reader that fills them itself, such as a web page.
func (l Language) Templates(prefix string) map[string]string {
	templates := make(map[string]string)
	for id, text := range l.catalogue().messages {
		if rest, ok := strings.CutPrefix(id, prefix); ok {
			templates[rest] = text
		}
	}
	return templates
}

// A catalogue has one language's messages by ID. Each form of a message has an ID of its own, such as "board.left.one".
type catalogue struct {
	tag      language.Tag
	messages map[string]string
}

func (l Language) catalogue() *catalogue { return cmp.Or(catalogues()[l], catalogues()[English]) }

//go:embed catalog
var files embed.FS

// catalogues panics on a bad file, since the files are embedded, and any test reads them.
var catalogues = sync.OnceValue(func() map[Language]*catalogue {
	all := make(map[Language]*catalogue)
	for _, l := range Languages() {
		all[l] = &catalogue{language.Make(string(l)), make(map[string]string)}
		names, _ := fs.Glob(files, "catalog/"+string(l)+"/*.toml")
		for _, name := range names {
			var table map[string]any
			if _, err := toml.DecodeFS(files, name, &table); err != nil {
				panic(fmt.Sprintf("locale: %s: %v", name, err))
			}
			all[l].add("", table)
		}
	}
	return all
})

// add adds the messages of a table, whose IDs begin with prefix.
func (c *catalogue) add(prefix string, table map[string]any) {
	for key, value := range table {
		switch inner, isTable := value.(map[string]any); {
		case isTable:
			c.add(prefix+key+".", inner)
		case c.messages[prefix+key] != "":
			panic(fmt.Sprintf("locale: %s is defined twice in %s", prefix+key, c.tag))
		default:
			c.messages[prefix+key] = value.(string)
		}
	}
}
