package game

import (
	"regexp"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // The binary must not depend on the host's zone files.
)

// A Day is a date, counted from 1 January 1970. A [Zone] says when it begins.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date of t in UTC.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Date returns d as its midnight in UTC.
func (d Day) Date() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Monday returns the first day of d's week.
func (d Day) Monday() Day { return d - (d+3)%7 }

func (d Day) String() string { return d.Date().Format(time.DateOnly) }

// StreakGrace is how many days ago a streak may have been extended last, and still be
// alive: the daily that would extend it is then yesterday's, which is open.
const StreakGrace = 2

// Streaks returns the present and the longest run in days, which are distinct and ascending.
func Streaks(days []Day, today Day) (present, longest int) {
	for i, d := range days {
		if i == 0 || d != days[i-1]+1 {
			present = 0
		}
		present++
		longest = max(longest, present)
	}
	if len(days) > 0 && days[len(days)-1] < today-StreakGrace {
		present = 0
	}
	return present, longest
}

// A Zone is a time zone in its canonical form: a name such as "America/New_York", or an offset
// such as "UTC+5:30". The zero Zone is UTC.
type Zone string

// LastZone is the zone in which a day ends last.
const LastZone Zone = "UTC-14:45"

var (
	utcOffset = regexp.MustCompile(`^(?i:UTC|GMT)? ?(?:([+-])0?(\d|1[0-4])(?::?(?:00|(30|45)))?)?$`)
	zoneWord  = regexp.MustCompile(`[a-z]+`)
	// locations holds a *time.Location for each Zone that has been parsed, since loading one unpacks a file.
	locations sync.Map
)

// ParseZone reads a time zone as a manager may write it, such as "america/new york" or "gmt +0530".
// Blank text gives the zero Zone.
func ParseZone(typed string) (z Zone, ok bool) {
	typed = strings.TrimSpace(typed)
	if _, known := locations.Load(Zone(typed)); known || typed == "" {
		return Zone(typed), true
	}
	loc := loadLocation(typed)
	if loc == nil {
		return "", false
	}
	locations.Store(Zone(loc.String()), loc)
	return Zone(loc.String()), true
}

// loadLocation returns the location that text names, under its canonical name, or nil.
func loadLocation(text string) *time.Location {
	if m := utcOffset.FindStringSubmatch(text); m != nil {
		sign, hours, minutes := m[1], m[2], m[3]
		offset, _ := time.ParseDuration(sign + "0" + hours + "h0" + minutes + "m") // The pattern admits only what parses.
		if offset == 0 {
			return time.UTC
		}
		return time.FixedZone(strings.TrimSuffix("UTC"+sign+hours+":"+minutes, ":"), int(offset.Seconds()))
	}
	titled := zoneWord.ReplaceAllStringFunc(strings.ToLower(text), func(w string) string { return strings.ToUpper(w[:1]) + w[1:] })
	for _, name := range []string{strings.ReplaceAll(titled, " ", "_"), text} {
		if loc, err := time.LoadLocation(name); err == nil && loc != time.Local {
			return loc
		}
	}
	return nil
}

// UnmarshalText reads a stored zone, which may be in any form that [ParseZone] takes.
func (z *Zone) UnmarshalText(text []byte) error {
	*z, _ = ParseZone(string(text))
	return nil
}

// location returns UTC for a zone that is not known.
func (z Zone) location() *time.Location {
	z, _ = ParseZone(string(z))
	if loc, ok := locations.Load(z); ok {
		return loc.(*time.Location)
	}
	return time.UTC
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
