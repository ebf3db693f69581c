package game

import "time"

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
