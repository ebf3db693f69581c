package view

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestPagesBreakBetweenLinesThenBetweenWords(t *testing.T) {
	half, full := strings.Repeat("x", pageSize/2), strings.Repeat("数", pageSize)
	for i, want := range []struct {
		gap   string
		pages []string
	}{
		{"", []string{""}},
		{"", []string{full}},
		{"", []string{full, "数"}},
		{"\n", []string{full, full}},
		{"\n", []string{"a\n" + half, "b " + half}},
		{" ", []string{half, half}},
		{"", []string{strings.Repeat("😀", pageSize/2), "😀"}},
	} {
		if got := paginate(strings.Join(want.pages, want.gap)+"\n", pageSize); !slices.Equal(got, want.pages) {
			t.Errorf("case %d: got %d pages, %.20q", i, len(got), got)
		}
	}
}

func FuzzPaginate(f *testing.F) {
	for _, text := range []string{"A line of reasoning.\n", "数独", "😀 ", "\xff", " \n"} {
		f.Add(text, uint16(1500))
	}
	f.Fuzz(func(t *testing.T, text string, times uint16) {
		text = strings.Repeat(text, min(int(times), 8000/(len(text)+1)+1))
		pages := paginate(text, pageSize)
		rest := text
		for _, page := range pages {
			if width(page) > pageSize || page == "" && len(pages) > 1 || utf8.ValidString(text) && !utf8.ValidString(page) {
				t.Fatalf("%q is no page", page)
			}
			var ok bool
			if rest, ok = strings.CutPrefix(strings.TrimSpace(rest), page); !ok {
				t.Fatalf("%q is not what comes next", page)
			}
		}
		if strings.TrimSpace(rest) != "" {
			t.Fatalf("%q was lost", rest)
		}
	})
}

func TestAPageDoesNotPartAnEscapeFromItsCharacter(t *testing.T) {
	for _, word := range []string{"*", `\`} {
		for _, page := range paginate("x"+escaped(strings.Repeat(word, pageSize), 2*pageSize), pageSize) {
			if rest := strings.ReplaceAll(page, `\`+word, ""); rest != "" && rest != "x" {
				t.Errorf("a page has %q unescaped", rest)
			}
		}
	}
}
