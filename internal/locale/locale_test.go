package locale_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/internal/locale"
)

func TestMatch(t *testing.T) {
	for want, tags := range map[locale.Language][]string{
		locale.English:            {"en", "en-US", "en-GB", "EN", " en "},
		locale.SimplifiedChinese:  {"zh", "zh-CN", "zh_cn", "zh-Hans", "zh-SG", "zh-Hans-HK"},
		locale.TraditionalChinese: {"zh-TW", "zh_TW", "zh_Hant", "zh-HK", "zh-MO"},
	} {
		for _, tag := range tags {
			if got, ok := locale.Match(tag); got != want || !ok {
				t.Errorf("Match(%q) = %s, %t; want %s, true", tag, got, ok, want)
			}
		}
	}
	for _, tag := range []string{"", "und", "fr", "ja", "es-419", "klingon!", "中文"} {
		if got, ok := locale.Match(tag); got != locale.English || ok {
			t.Errorf("Match(%q) = %s, %t; want English, false", tag, got, ok)
		}
	}
}

func TestValuesStayAsTheyAre(t *testing.T) {
	const value = "{{.Letter}} <b>&"
	if got := locale.English.Say("explain.house.row", "Letter", value); got != "row "+value {
		t.Errorf("got %q", got)
	}
}

func TestALanguageWithoutACatalogueSpeaksEnglish(t *testing.T) {
	for _, l := range []locale.Language{"", "fr"} {
		if got := l.Say("level.easy"); got != "Easy" {
			t.Errorf("%q: got %q", l, got)
		}
	}
}

func TestSayPanicsOnABugAndNamesTheMessage(t *testing.T) {
	for _, id := range []string{"no.such.message", "explain.house.row"} {
		t.Run(id, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, id) {
					t.Errorf("panic is %q", got)
				}
			}()
			locale.SimplifiedChinese.Say(id)
		})
	}
}

func TestCountChoosesTheForm(t *testing.T) {
	for count, want := range map[string]string{"0": "0 cells left", "1": "1 cell left", "2": "2 cells left", "101": "101 cells left"} {
		if got := locale.English.Say("board.left", "Count", count); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
