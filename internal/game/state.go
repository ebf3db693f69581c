// Package game holds the rules: a state and an action give a new state, or a
// refusal. It does no I/O, time is passed in, and players are known only by seat.
package game

import (
	"time"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/generate"
	"github.com/sudokubot/sudokubot/sudoku/logic"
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
type Seat int32

// Choices are what a channel has asked for, handed from game to game.
// A zero field leaves the matter to the server's default.
type Choices struct {
	Level    logic.Level
	Overrode int // The server's [Settings.LevelChanges] when Level was chosen.
	Style    Style
}

// LevelUnder returns the channel's level, or zero if the server's default has been set since it was chosen.
func (c Choices) LevelUnder(set Settings) logic.Level {
	if c.Overrode != set.LevelChanges {
		return 0
	}
	return c.Level
}

// A Design is all of a puzzle but its digits. The zero value is a classic sudoku without a name.
// The JSON tags are the stored form.
type Design struct {
	Rules sudoku.Rules `json:"rules"`
	// These are someone else's text.
	Title   string `json:"title,omitzero"`
	Setter  string `json:"setter,omitzero"`
	Ruleset string `json:"ruleset,omitzero"` // The rules in the setter's words.
}

// A Puzzle is what a game is played on.
type Puzzle struct {
	Design
	Givens   sudoku.Grid
	Solution sudoku.Grid
	Level    logic.Level   // Zero where a pasted puzzle has no rating.
	Kind     generate.Kind // What was ordered, unless it was pasted.
	Pasted   bool
	// BySetter says that Solution is the setter's word. Rules are then only those that
	// could be read, so a board can obey them all and still be wrong.
	BySetter bool
}

// A State is a game at one moment.
type State struct {
	Puzzle
	Mode     Mode
	Checking Checking
	// CheckingChosen says that a player asked for Checking, and did not take the server's.
	CheckingChosen bool
	Choices        Choices
	Language       string // Of whoever started the game, as a locale such as "zh-TW". It may be empty.
	Day            Day    // Of a daily.
	Status         Status
	Unranked       bool // Its time is shown, but takes no place.
	HelpShared     bool // A hint, or a digit from the solution, has reached the channel.
	// Revision grows with each change that shows on the board.
	Revision int
	Squares  [sudoku.NumCells]Square
	Players  []Player
	Log      []Event // The last few events in brief, oldest first.

	Latest     Point // The present point of the history.
	Checkpoint Point // Zero for none.
	Cleared    Point // The last [Restarted] event, until the board that it cleared is brought back.
	Uncounted  Point // How many events were taken back, and so do not count towards [MaxHistory].
	// Unsaved is the end of the history that the store does not have yet. It is no part of a snapshot.
	Unsaved []Event

	EndedBy Seat // Who solved, revealed or replaced the game, if it is not in play.
	EndedAt time.Time

	Began    time.Time
	Deadline time.Time // Zero for none.
	LastMove time.Time
	Played   time.Duration
}

// Writing is what players have put in a cell: the part that undo restores.
type Writing struct {
	Digit  sudoku.Digit
	Colour Colour
	By     Seat // Who placed the digit.
	Pencil
}

// A Sheet is the writing in every cell.
type Sheet [sudoku.NumCells]Writing

// A Square is a cell's writing and what has happened to it. The latter outlives
// erasing and undo, so that refilling a cell earns nothing.
type Square struct {
	Writing
	Changed    int  // The revision at which the digit last changed.
	Marked     int  // The revision at which the marks last changed.
	Hinted     bool // A hint has told everyone its digit.
	ShownWrong bool // A check or a hint has found its present entry wrong.
	Found      bool // It has held the right digit.
	Finder     Seat // Who put it there first, if unaided.
}

// A Player is what a game knows of one seat.
type Player struct {
	Arrived      time.Time // When they started the game, or first wrote in it.
	LastMove     time.Time
	Asked        time.Time   // When they asked the others for consent, if that request is unanswered.
	Proposal     Proposal    // What they asked for.
	Removals     []time.Time // When they lately removed another's digit on their own word.
	Undo, Redo   Point       // The event on top of each stack, or zero. [Event.Below] leads on down.
	Hints        int
	Checks       int
	Mistakes     int
	Told         []sudoku.Cell     // The cells whose digits their own hints have told them.
	Taught       []logic.Technique // The techniques of their hints.
	SawSolution  bool
	Disqualified bool
	LockedOut    Point // The event that took their actions back, or zero.
	Lane         Lane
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
func (s *State) Left() int { return len(s.Rules.Cells()) - s.Board().Filled() }

// Sheet returns all that players have written.
func (s *State) Sheet() (sheet Sheet) {
	for c := range s.Squares {
		sheet[c] = s.Squares[c].Writing
	}
	return sheet
}

// HasProgress reports whether ending the game would lose an entry, a mark or a colour.
func (s *State) HasProgress() bool { return !s.Over() && s.Sheet() != Sheet{} }

// Player returns the player in seat, or the zero Player for a newcomer.
func (s *State) Player(seat Seat) Player {
	if seat < 1 || int(seat) > len(s.Players) {
		return Player{}
	}
	return s.Players[seat-1]
}
