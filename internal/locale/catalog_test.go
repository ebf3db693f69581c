package locale

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var placeholder = regexp.MustCompile(`{{\.(\w+)}}`)

// catalogue returns the messages of l by ID. It fails the test if an ID is defined twice.
func catalogue(t *testing.T, l Language) map[string]*i18n.Message {
	t.Helper()
	messages, err := l.messages()
	if err != nil || len(messages) == 0 {
		t.Fatalf("%s: read %d messages: %v", l, len(messages), err)
	}
	byID := make(map[string]*i18n.Message)
	for _, m := range messages {
		if byID[m.ID] != nil {
			t.Errorf("%s: %s is defined twice", l, m.ID)
		}
		byID[m.ID] = m
	}
	return byID
}

func forms(m *i18n.Message) []string { return []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other} }

// placeholders returns the names that a caller must give for m, sorted.
func placeholders(m *i18n.Message) (names []string) {
	for _, form := range forms(m) {
		for _, match := range placeholder.FindAllStringSubmatch(form, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasTheSameKeysAndPlaceholders(t *testing.T) {
	english := catalogue(t, English)
	for _, l := range Languages()[1:] {
		own := catalogue(t, l)
		for _, id := range slices.Sorted(maps.Keys(english)) {
			if own[id] == nil {
				t.Errorf("%s lacks %s", l, id)
			} else if got, want := placeholders(own[id]), placeholders(english[id]); !slices.Equal(got, want) {
				t.Errorf("%s: %s has placeholders %v, want %v", l, id, got, want)
			}
		}
		for id := range own {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", l, id)
			}
		}
	}
}

func TestEveryMessageIsATemplateThatRuns(t *testing.T) {
	for _, l := range Languages() {
		for id, m := range catalogue(t, l) {
			if m.Other == "" {
				t.Errorf(`%s: %s is empty, lacks its "other" form, or has a key that go-i18n reserves, such as "description"`, l, id)
			}
			for _, form := range forms(m) {
				if rest := placeholder.ReplaceAllString(form, ""); strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
					t.Errorf("%s: %s has braces that are no placeholder of the form {{.Name}}", l, id)
				}
			}
		}
	}
}

func TestEveryCatalogueFolderIsALanguage(t *testing.T) {
	folders, err := catalogs.ReadDir("catalog")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		if !slices.Contains(Languages(), Language(folder.Name())) {
			t.Errorf("catalog/%s is not among Languages", folder.Name())
		}
	}
}
