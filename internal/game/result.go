package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Result is what one seat takes from a finished game.
type Result struct {
	Seat     Seat
	Mode     Mode
	Level    logic.Level
	Day      Day // A daily's own day; otherwise the day of the finish.
	Cells    int // As [State.Cells] counts them.
	Solved   bool
	Assisted bool // The seat took help, or was shown it.
	Unranked bool // The time is shown, but takes no place.
	Time     time.Duration
}

// Cells counts the right entries that a seat found first and unaided. The recap
// and the standings both use it. Those of seat 0 count for nobody.
func (s *State) Cells(seat Seat) (n int) {
	for c := range s.Squares {
		if q := &s.Squares[c]; q.Digit == s.Solution[c] && q.Finder == seat {
			n++
		}
	}
	return n
}

// Results returns what the seats earned in a game that is over. A pasted puzzle earns
// nothing, nor does a disqualified seat, or one at a shared board that found no cell.
func (s *State) Results() (results []Result) {
	if !s.Over() || s.Pasted || s.Mode == Lobby {
		return nil
	}
	day := s.Day
	if s.Mode != Daily {
		day = DayOf(s.LastMove)
	}
	for i, p := range s.Players {
		seat := Seat(i + 1)
		cells := s.Cells(seat)
		if p.Disqualified || cells == 0 && s.Mode == Shared {
			continue
		}
		results = append(results, Result{
			Seat: seat, Mode: s.Mode, Level: s.Level, Day: day, Cells: cells,
			Solved:   s.Status == Solved && (!p.SawSolution || s.Mode != Shared),
			Assisted: s.Helped(seat), Unranked: s.Unranked, Time: s.Played,
		})
	}
	return results
}

// BoxOrder returns the boxes that are rightly filled, numbered from 0, in the
// order in which each got its last digit. Boxes finished by one action are in reading order.
func (s *State) BoxOrder() (boxes []int) {
	var (
		finished [9]int // The revision.
		open     [9]bool
	)
	for c, d := range s.Board() {
		box := sudoku.Cell(c).Box()
		finished[box] = max(finished[box], s.Squares[c].Changed)
		open[box] = open[box] || d != s.Solution[c]
	}
	for box := range 9 {
		if !open[box] {
			boxes = append(boxes, box)
		}
	}
	slices.SortStableFunc(boxes, func(a, b int) int { return finished[a] - finished[b] })
	return boxes
}
