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

// A Record is a result as it is kept: with its user, its game, and a server that it counts in.
type Record struct {
	Result
	User   User
	Game   ID
	Server string
	Round  string // The [Round.Name] of a daily or a contest.
	Place  int    // In a list of a round's finishers, counting from 1. Equal times share one, and an unranked time has 0.
}

// A Standing is a player's total for a period.
type Standing struct {
	User          User
	Points, Games int
	Place         int // Counting from 1. Equal points share one.
}
