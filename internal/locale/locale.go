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
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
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

func valueOf(name string, pairs []string) (value string, ok bool) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[0] == name {
			return pair[1], true
		}
	}
	return "", false
}

// chosen remembers what [Language.template] has returned, since a board has a dozen messages.
var chosen sync.Map

// template returns a message with its placeholders unfilled, in the form that suits count, which may be "".
func (l Language) template(id, count string) string {
	key := [...]string{string(l), id, count}
	if text, ok := chosen.Load(key); ok {
		return text.(string)
	}
	request := i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	if count != "" {
		request.PluralCount = count
	}
	text, err := cmp.Or(localizers()[l], localizers()[English]).Localize(&request)
	if text == "" { // With text, err only says that English stood in.
		panic(fmt.Sprintf("locale: %s in %s: %v", id, l, err))
	}
	if len(count) <= 2 { // There is no end to the larger counts.
		chosen.Store(key, text)
	}
	return text
}

//go:embed catalog
var catalogs embed.FS

var localizers = sync.OnceValue(func() map[Language]*i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	all := make(map[Language]*i18n.Localizer)
	for _, l := range Languages() {
		messages, err := l.messages()
		if err != nil {
			panic(err) // The catalogues are embedded, and a test reads them.
		}
		bundle.MustAddMessages(language.Make(string(l)), messages...)
		all[l] = i18n.NewLocalizer(bundle, string(l))
	}
	return all
})

func (l Language) messages() ([]*i18n.Message, error) {
	names, err := fs.Glob(catalogs, path.Join("catalog", string(l), "*.toml"))
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, name := range names {
		data, err := catalogs.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(data, string(l)+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}

// Templates returns the messages whose IDs begin with prefix, by the rest of their
// ID, with their placeholders unfilled and in their "other" form. It is for a
// reader that fills them itself, such as a web page. It reads the catalogues anew, so keep the result.
func (l Language) Templates(prefix string) map[string]string {
	messages, err := l.messages()
	if err != nil {
		panic(err) // The catalogues are embedded, and a test reads them.
	}
	templates := make(map[string]string)
	for _, m := range messages {
		if id, ok := strings.CutPrefix(m.ID, prefix); ok {
			templates[id] = m.Other
		}
	}
	return templates
}
