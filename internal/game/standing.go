package game

// A Period is a span of days that standings are kept for. The zero value is all time.
type Period struct {
	Days  int
	First Day
}

// DayPeriod returns the period of one day.
func DayPeriod(d Day) Period { return Period{1, d} }

// WeekPeriod returns the week, from Monday, that holds d.
func WeekPeriod(d Day) Period { return Period{7, d.Monday()} }

// A Record is a result as it is kept: with its user, and the server that it counts in.
type Record struct {
	Result
	User   User
	Server string
}

// A Standing is a player's total for a period.
type Standing struct {
	User         User
	Cells, Games int
}
