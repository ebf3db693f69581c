package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Result is what one seat takes from a finished game.
type Result struct {
	Seat     Seat
	Mode     Mode
	Kind     generate.Kind // Spelled out.
	Level    logic.Level
	Day      Day  // A round's own day. For another game, the store fills in the server's day of the finish.
	Cells    int  // As [State.Cells] counts them.
	Solved   bool // It counts as a game that the seat has solved.
	Assisted bool // The seat took help, or was shown it.
	Unranked bool // The time is shown, but takes no place.
	Untimed  bool // A player who was blocked or struck had a hand in the time, so it is not even shown.
	Time     time.Duration
}

// Points weighs the result's cells by its level: one each for Easy, up to five for Master.
func (r Result) Points() int { return r.Cells * int(r.Level) }

// minCellTime is the fastest pace, over a whole puzzle, that is taken for a person's.
const minCellTime = 500 * time.Millisecond

// TooFast reports whether the puzzle was solved in too short a time to be ranked.
func (s *State) TooFast() bool {
	blanks := len(s.Rules.Cells()) - s.Givens.Filled()
	return s.Status == Solved && s.Played < time.Duration(blanks)*minCellTime
}

// Ranked reports whether the time takes a place: it is neither too fast nor of a second attempt.
func (s *State) Ranked() bool { return !s.Unranked && !s.TooFast() }

// Tainted reports whether a digit of a disqualified seat stands on the board.
func (s *State) Tainted() bool {
	return slices.ContainsFunc(s.Squares[:], func(q Square) bool { return s.Player(q.By).Disqualified })
}

// Cells counts the right entries that a seat found first and unaided. The recap
// and the standings both use it. Those of seat 0 count for nobody.
func (s *State) Cells(seat Seat) (n int) {
	for c := range s.Squares {
		q := &s.Squares[c]
		finder := q.Finder
		if s.lockedOut(finder) {
			finder = 0
		}
		if q.Digit != 0 && q.Digit == s.Solution[c] && finder == seat {
			n++
		}
	}
	return n
}

// Results returns what the seats earned in a game that is over. A disqualified seat has none, nor has one at a shared
// board that found no cell. A pasted puzzle has them only in a contest, where they hold a time and earn nothing.
// Neither does a private board that is not ranked earn any cells.
func (s *State) Results() (results []Result) {
	if !s.Over() || !s.Mode.Earns() || s.Pasted && !s.Mode.InRound() {
		return nil
	}
	solo := s.Mode.Solo()
	for i, p := range s.Players {
		seat := Seat(i + 1)
		cells := s.Cells(seat)
		if p.Disqualified || cells == 0 && !solo {
			continue
		}
		if s.Pasted || solo && !s.Ranked() {
			cells = 0
		}
		results = append(results, Result{
			Seat: seat, Mode: s.Mode, Kind: s.Kind.Filled(), Level: s.Level, Day: s.Day, Cells: cells,
			Solved:   s.Status == Solved && !s.Pasted && (solo || !p.SawSolution),
			Assisted: s.Helped(seat), Unranked: !s.Ranked(), Untimed: s.Tainted(), Time: s.Played,
		})
	}
	return results
}

// BoxOrder returns the boxes that are rightly filled, numbered from 0, in the
// order in which each got its last digit. Boxes finished by one action are in reading order.
func (s *State) BoxOrder() (boxes []int) {
	var finished [9]int // The revision.
	board := s.Board()
	for box := range s.Rules.Size() {
		right := true
		for _, c := range s.Rules.CellsOf(sudoku.Box.House(box)) {
			finished[box], right = max(finished[box], s.Squares[c].Changed), right && board[c] == s.Solution[c]
		}
		if right {
			boxes = append(boxes, box)
		}
	}
	slices.SortStableFunc(boxes, func(a, b int) int { return finished[a] - finished[b] })
	return boxes
}

// Totals counts the hints taken and the digits refused as wrong, but for those of disqualified seats.
func (s *State) Totals() (hints, mistakes int) {
	for _, p := range s.Players {
		if !p.Disqualified {
			hints, mistakes = hints+p.Hints, mistakes+p.Mistakes
		}
	}
	return hints, mistakes
}

// Clock returns the time on the game's clock, and for how long that runs on if nobody moves.
func (s *State) Clock(now time.Time) (played, runs time.Duration) {
	switch idle := max(0, now.Sub(s.LastMove)); {
	case s.Over():
		return s.Played, 0
	case s.Late(now):
		return s.Deadline.Sub(s.Began), 0
	case !s.Deadline.IsZero():
		return now.Sub(s.Began), s.Deadline.Sub(now)
	case s.Mode.Solo():
		return now.Sub(s.Began), 24 * time.Hour
	case idle <= LongGap:
		return s.Played + idle, LongGap - idle
	}
	return s.Played, 0
}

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
