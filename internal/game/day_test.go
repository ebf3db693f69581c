package game_test

import (
	"testing"

	"github.com/sudokubot/sudokubot/internal/game"
)

func TestAZoneHasOneForm(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]game.Zone{
		" america/new york ": "America/New_York", "EUROPE/BERLIN": "Europe/Berlin", "America/Port-au-Prince": "America/Port-au-Prince",
		"gmt +0530": "UTC+5:30", "+08:00": "UTC+8", "utc-10": "UTC-10", "UTC-0": "UTC", "gmt": "UTC", string(game.LastZone): game.LastZone,
		"Local": "", "Mars/Olympus": "", "UTC+15": "",
	} {
		if got, ok := game.ParseZone(typed); got != want || ok != (want != "") {
			t.Errorf("%q is %q (%t), want %q", typed, got, ok, want)
		}
	}
}
