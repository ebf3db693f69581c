// Package game holds the rules: a state and an action give a new state, or a
// refusal. It does no I/O, time is passed in, and players are known only by seat.
package game

import (
	"slices"
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// A Mode says who plays a game and how it is timed.
type Mode string

// The modes.
const (
	Shared Mode = "channel" // Everyone in a channel, on one board.
	Daily  Mode = "daily"   // One player, on the day's puzzle.
	Race   Mode = "race"    // One racer's board.
	Lobby  Mode = "lobby"   // The race itself: its puzzle, clock and racers.
)

// A Status says how a game ended. The zero value is a game in play.
type Status string

// The ways to end.
const (
	Solved   Status = "solved"
	Revealed Status = "revealed"
	Closed   Status = "closed" // A race that is over.
)

// Checking says which digits are refused.
type Checking string

// The kinds of checking.
const (
	Clashes Checking = "clashes"
	Instant Checking = "instant" // Wrong digits too.
)

// A Style is a way to show a board.
type Style string

// The styles.
const (
	Text    Style = "text"
	Picture Style = "picture"
)

// A Seat stands for a player within one game. Seats count from 1.
type Seat int

// Choices are what a channel has asked for, handed from game to game.
// A zero field leaves the matter to the server's default.
type Choices struct {
	Level logic.Level
	Style Style
}

// A Puzzle is a grid with its only solution.
type Puzzle struct {
	Givens   sudoku.Grid
	Solution sudoku.Grid
	Level    logic.Level // Zero where a pasted puzzle could not be rated in time.
	Pasted   bool
}

// A State is a game at one moment.
type State struct {
	Puzzle
	Mode     Mode
	Checking Checking
	// CheckingChosen says that a player asked for Checking, and did not take the server's.
	CheckingChosen bool
	Choices        Choices
	Day            Day // Of a daily.
	Status         Status
	// Revision grows with each change that shows on the board.
	Revision int
	Squares  [sudoku.NumCells]Square
	Players  []Player
	Log      []Event // The last few actions, oldest first.
	Cleared  *Cleared

	Began    time.Time
	Deadline time.Time // Zero for none.
	LastMove time.Time
	Played   time.Duration
}

// Writing is what players have put in a cell: the part that undo restores.
type Writing struct {
	Digit  sudoku.Digit
	By     Seat
	Notes  sudoku.Digits
	Origin int // The revision of the action that wrote it.
}

// A Square is a cell's writing and its history. The history outlives erasing
// and undo, so that refilling a cell earns nothing.
type Square struct {
	Writing
	Changed int // The revision at which the digit last changed.
	Hinted  bool
	Found   bool // It has held the right digit.
	Finder  Seat // Who put it there first, if unaided.
}

// A Player is what a game knows of one seat.
type Player struct {
	LastMove    time.Time
	Asked       time.Time // When they asked the others to end the game.
	Hints       int
	Checks      int
	Mistakes    int
	SawSolution bool
	Undo        []Change
	Lane        Lane
}

// New returns a game of p that begins now.
func New(mode Mode, p Puzzle, now time.Time) State {
	return State{Puzzle: p, Mode: mode, Revision: 1, Began: now, LastMove: now}
}

// Over reports whether the game has ended.
func (s *State) Over() bool { return s.Status != "" }

// Late reports whether the game's deadline has passed.
func (s *State) Late(now time.Time) bool { return !s.Deadline.IsZero() && !now.Before(s.Deadline) }

// Entries returns the digits that players have filled in.
func (s *State) Entries() (g sudoku.Grid) {
	for c := range s.Squares {
		g[c] = s.Squares[c].Digit
	}
	return g
}

// Board returns the givens and the entries together.
func (s *State) Board() sudoku.Grid {
	g := s.Givens
	for c := range s.Squares {
		g[c] += s.Squares[c].Digit
	}
	return g
}

// Left returns the number of empty cells.
func (s *State) Left() int { return int(sudoku.NumCells) - s.Board().Filled() }

// Notes returns the pencil marks on show. Those that a placed digit rules out
// are hidden, and return if that digit goes.
func (s *State) Notes() (notes [sudoku.NumCells]sudoku.Digits) {
	board := s.Board()
	for c := range sudoku.NumCells {
		if marks := s.Squares[c].Notes; marks != 0 {
			notes[c] = marks & board.Candidates(c)
		}
	}
	return notes
}

// Wrong returns the cells whose entry differs from the solution.
func (s *State) Wrong() (cells []sudoku.Cell) {
	for c := range sudoku.NumCells {
		if d := s.Squares[c].Digit; d != 0 && d != s.Solution[c] {
			cells = append(cells, c)
		}
	}
	return cells
}

// HasProgress reports whether ending the game would lose an entry or a pencil mark.
func (s *State) HasProgress() bool {
	return !s.Over() && slices.ContainsFunc(s.Squares[:], func(q Square) bool { return q.Digit != 0 || q.Notes != 0 })
}

// Assisted reports whether anyone took a hint, made a check, had a mistake refused or saw the solution.
func (s *State) Assisted() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Hints+p.Checks+p.Mistakes > 0 || p.SawSolution })
}

// Player returns the player in seat, or the zero Player for a newcomer.
func (s *State) Player(seat Seat) Player {
	if seat < 1 || int(seat) > len(s.Players) {
		return Player{}
	}
	return s.Players[seat-1]
}
