package logic_test

import (
	"strings"
	"testing"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

func TestRatingsFallIntoLevels(t *testing.T) {
	for _, c := range []struct {
		rating logic.Rating
		text   string
		level  logic.Level
	}{
		{10, "1.0", logic.Easy}, {14, "1.4", logic.Easy},
		{15, "1.5", logic.Medium}, {24, "2.4", logic.Medium},
		{25, "2.5", logic.Hard}, {39, "3.9", logic.Hard},
		{40, "4.0", logic.Expert}, {49, "4.9", logic.Expert},
		{50, "5.0", logic.Master}, {92, "9.2", logic.Master}, {logic.Beyond, "9.0+", logic.Master},
	} {
		if c.rating.String() != c.text || c.rating.Level() != c.level {
			t.Errorf("%d tenths: got %v, %v; want %s, %v", int(c.rating), c.rating, c.rating.Level(), c.text, c.level)
		}
	}
}

func TestLevelsSurviveAsText(t *testing.T) {
	for level := range logic.Master + 1 {
		got := logic.Master + 1
		text, err := level.MarshalText()
		if err != nil || got.UnmarshalText(text) != nil || got != level {
			t.Errorf("%v became %q, then %v", level, text, got)
		}
	}
	for _, level := range logic.Levels() {
		if got, err := logic.ParseLevel(strings.ToUpper(level.String())); got != level || err != nil {
			t.Errorf("%v in capitals: got %v, %v", level, got, err)
		}
	}
}

func TestUnknownLevelsAreRefused(t *testing.T) {
	for _, name := range []string{"", "evil", "unrated", (logic.Master + 1).String()} {
		if _, err := logic.ParseLevel(name); err == nil {
			t.Errorf("ParseLevel(%q) succeeded", name)
		}
	}
	if text, err := (logic.Master + 1).MarshalText(); err == nil {
		t.Errorf("an unknown level was written as %q", text)
	}
	level := logic.Hard
	if err := level.UnmarshalText([]byte("evil")); err == nil || level != logic.Hard {
		t.Errorf("reading an unknown level: got %v, %v", level, err)
	}
}
