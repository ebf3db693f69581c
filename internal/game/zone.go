package game

import (
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // The binary must not depend on the host's zone files.
)

// A Zone is a time zone as a manager wrote it: a name such as "Asia/Shanghai" or
// "america/new york", or an offset such as "UTC+5:30". The zero Zone is UTC.
type Zone string

// LastZone is the valid zone in which a day ends last.
const LastZone Zone = "UTC-14:45"

var (
	utcOffset = regexp.MustCompile(`^(?i:UTC|GMT)? ?(?:([+-])(0?\d|1[0-4])(?::?(00|30|45))?)?$`)
	zoneWord  = regexp.MustCompile(`[a-z]+`)
	// locations holds a *time.Location for each name that has been loaded, since loading one unpacks a file.
	locations sync.Map
)

// Valid reports whether z names a time zone.
func (z Zone) Valid() bool { return z.load() != nil }

// location returns UTC for a zone that is not valid.
func (z Zone) location() *time.Location {
	if loc := z.load(); loc != nil {
		return loc
	}
	return time.UTC
}

// load returns nil for a zone that is not valid.
func (z Zone) load() *time.Location {
	name := strings.TrimSpace(string(z))
	if name == "" {
		return time.UTC
	}
	if m := utcOffset.FindStringSubmatch(name); m != nil {
		offset, _ := time.ParseDuration(m[1] + "0" + m[2] + "h0" + m[3] + "m") // The pattern admits only what parses.
		return time.FixedZone(name, int(offset.Seconds()))
	}
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(name), func(w string) string { return strings.ToUpper(w[:1]) + w[1:] })
	for _, spelling := range []string{name, strings.ReplaceAll(titled, " ", "_")} {
		if loc, ok := locations.Load(spelling); ok {
			return loc.(*time.Location)
		}
		if loc, err := time.LoadLocation(spelling); err == nil && loc != time.Local {
			locations.Store(spelling, loc)
			return loc
		}
	}
	return nil
}

// DayOf returns the date that z's calendars show at t.
func (z Zone) DayOf(t time.Time) Day {
	y, m, d := t.In(z.location()).Date()
	return DayOf(time.Date(y, m, d, 0, 0, 0, 0, time.UTC))
}

// At returns when z's clocks show an hour on a day or, if they skip it, the hour after.
func (z Zone) At(day Day, hour int) time.Time {
	y, m, d := day.Date().Date()
	t := time.Date(y, m, d, hour, 0, 0, 0, z.location())
	if t.Hour() == (hour+23)%24 {
		t = t.Add(time.Hour)
	}
	return t.UTC()
}

// Start returns the midnight at which a day begins in z.
func (z Zone) Start(day Day) time.Time { return z.At(day, 0) }

// Closes returns when a day's daily shuts in z. It stays open through the next day, so that a missed one can be made up.
func (z Zone) Closes(day Day) time.Time { return z.Start(day + 2) }
