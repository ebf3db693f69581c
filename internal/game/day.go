package game

import "time"

// A Day is a day in UTC, counted from 1 January 1970.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the day in which t falls.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsPerDay) }

// Start returns the midnight at which d begins.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// Monday returns the first day of d's week.
func (d Day) Monday() Day { return d - (d+3)%7 }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// Closes returns when d's daily shuts. It stays open through the next day, so
// that no time zone breaks a streak.
func (d Day) Closes() time.Time { return (d + 2).Start() }

// NewDaily returns a player's board for a day's puzzle, with its clock running.
func NewDaily(p Puzzle, day Day, now time.Time) State {
	s := New(Daily, p, now)
	s.Day, s.Deadline = day, day.Closes()
	return s
}

// Streaks returns the present and the longest run in days, which are distinct
// and ascending. A run is alive while the daily that would extend it is open.
func Streaks(days []Day, today Day) (present, longest int) {
	for i, d := range days {
		if i == 0 || d != days[i-1]+1 {
			present = 0
		}
		present++
		longest = max(longest, present)
	}
	if len(days) > 0 && days[len(days)-1] < today-2 {
		present = 0
	}
	return present, longest
}
