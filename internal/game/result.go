package game

import (
	"time"

	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Result is what one seat takes from a finished game.
type Result struct {
	Seat     Seat
	Mode     Mode
	Level    logic.Level
	Day      Day // A daily's own day; otherwise the day of the finish.
	Cells    int // Those that the seat found first and unaided.
	Solved   bool
	Assisted bool
	Time     time.Duration
}

// Results returns what the seats earned in a game that is over. A pasted puzzle
// earns nothing, and neither does a seat at a shared board that found no cell.
func (s *State) Results() (results []Result) {
	if !s.Over() || s.Pasted || s.Mode == Lobby {
		return nil
	}
	found := make([]int, len(s.Players)+1)
	for c, q := range s.Squares {
		if q.Digit == s.Solution[c] {
			found[q.Finder]++
		}
	}
	day := s.Day
	if s.Mode != Daily {
		day = DayOf(s.LastMove)
	}
	for i, p := range s.Players {
		if cells := found[i+1]; cells > 0 || s.Mode != Shared {
			results = append(results, Result{
				Seat: Seat(i + 1), Mode: s.Mode, Level: s.Level, Day: day, Cells: cells,
				Solved:   s.Status == Solved && (!p.SawSolution || s.Mode != Shared),
				Assisted: s.Assisted(), Time: s.Played,
			})
		}
	}
	return results
}
