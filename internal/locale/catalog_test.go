package locale

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`{{\.(\w+)}}`)

// A message is the text of each of its forms.
type message map[string]string

// messagesOf returns the messages of l by ID. Reading them panics if an ID is defined twice.
func messagesOf(t *testing.T, l Language) map[string]message {
	t.Helper()
	byID := make(map[string]message)
	for id, text := range catalogues()[l].messages {
		form := "other"
		if i := strings.LastIndex(id, "."); i >= 0 && slices.Contains(pluralForms[:], id[i+1:]) {
			id, form = id[:i], id[i+1:]
		}
		if byID[id] == nil {
			byID[id] = message{}
		} else if byID[id][form] != "" {
			t.Errorf("%s: %s is defined twice", l, id)
		}
		byID[id][form] = text
	}
	if len(byID) == 0 {
		t.Fatalf("%s has no messages", l)
	}
	return byID
}

func TestAMessageThatIsDefinedTwiceIsFound(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("one took the other's place")
		}
	}()
	c := catalogue{messages: map[string]string{"a.b": "first"}}
	c.add("", map[string]any{"a": map[string]any{"b": "second"}})
}

// placeholders returns the names that a caller must give for m, sorted.
func placeholders(m message) (names []string) {
	for _, form := range m {
		for _, match := range placeholder.FindAllStringSubmatch(form, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasTheSameKeysAndPlaceholders(t *testing.T) {
	english := messagesOf(t, English)
	for _, l := range Languages()[1:] {
		own := messagesOf(t, l)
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
		for id, m := range messagesOf(t, l) {
			if m["other"] == "" {
				t.Errorf(`%s: %s is empty, or lacks its "other" form`, l, id)
			}
			for _, form := range m {
				if rest := placeholder.ReplaceAllString(form, ""); strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
					t.Errorf("%s: %s has braces that are no placeholder of the form {{.Name}}", l, id)
				}
			}
		}
	}
}

func TestEveryCatalogueFolderIsALanguage(t *testing.T) {
	folders, err := files.ReadDir("catalog")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		if !slices.Contains(Languages(), Language(folder.Name())) {
			t.Errorf("catalog/%s is not among Languages", folder.Name())
		}
	}
}
