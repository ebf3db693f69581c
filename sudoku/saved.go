package sudoku

import (
	"context"
	"errors"

	"github.com/sudokubot/sudokubot/sudoku/internal/format"
)

// A SavedGame is a puzzle with a player's work on it. Nothing in it has been
// checked: entries may be wrong or clash, and so may the marks. It is comparable.
type SavedGame struct {
	Rules   Rules
	Givens  Grid
	Entries Grid // The digits that the player entered; blank where there is a given.

	Marks       [NumCells]Digits // Pencil marks. A digit that is not marked claims nothing.
	CornerMarks [NumCells]Digits // A second kind of mark, which some programs have.
	RuledOut    [NumCells]Digits // The digits that are claimed not to go in each cell.

	// Complete says of a cell that its Marks are a whole list of its candidates,
	// as in a solver's pencil-mark grid. A candidate that such a grid leaves out is in RuledOut.
	Complete [NumCells]bool

	// These are someone else's text, so escape them. Reading cuts them to [MaxTitle] or
	// [MaxRuleset], and drops control characters. Only Ruleset, the rules in words, has line breaks.
	Title, Setter, Ruleset string

	Solution Grid   // The whole solution that is stored with the puzzle, if any. It may be wrong: see [SavedGame.Decide].
	Unread   string // The first ten keys that were not understood and may be rules, each in up to 30 ASCII letters, with ", " between.
}

// The most characters that are kept of a title or a setter's name, and of the rules in words.
const (
	MaxTitle   = 100
	MaxRuleset = 4000
)

// Progress returns the givens and the entries as one grid.
func (s SavedGame) Progress() Grid {
	for c, d := range s.Givens {
		if d != 0 {
			s.Entries[c] = d
		}
	}
	return s.Entries
}

// String returns one line of ASCII, from which [ParseSavedGame] reads all of s back. It opens with the
// givens and the progress, 81 characters each. For a classic puzzle with only digits and marks, it has under 700 characters.
func (s SavedGame) String() string { return format.Export(s.asPuzzle()) }

// JSON returns s as one line of f-puzzles JSON. All but RuledOut and Complete reads back,
// with the clues of each kind together. Other programs show only the drawings that f-puzzles has a place for.
func (s SavedGame) JSON() string { return s.writer().FPuzzles() }

// Link returns a SudokuPad link that holds the puzzle, and reads back as [SavedGame.JSON] does.
func (s SavedGame) Link() string { return s.writer().Link() }

// A Decision says how a puzzle that someone has brought is to be played.
type Decision struct {
	Rules     Rules     // Those to enforce.
	Solution  Grid      // If there are several, one of them.
	Solutions Solutions // Unless it is [OneSolution], the puzzle cannot be checked.

	// BySetter says that the solution is the stored one, which Rules alone do not lead to.
	BySetter bool
	// Incomplete says that the puzzle has drawings or an unread key, and so may have rules that Rules lack.
	Incomplete bool
}

// Decide finds the solution that s is played by.
//
// If its rules give exactly one, that is it, unless the puzzle is incomplete and stores another.
// Otherwise it is the stored one, if that agrees with the givens and repeats no digit in a row or a
// column. Only the clues that it obeys are then enforced, and the others are just drawn.
//
// It fails if ctx ends first, except that a stored solution stands in for a search that passes its deadline.
func (s SavedGame) Decide(ctx context.Context) (Decision, error) {
	d := Decision{Rules: s.Rules, Incomplete: s.Unread != "" || len(s.Rules.Setup().Drawings) > 0}
	var err error
	d.Solution, d.Solutions, err = s.Rules.Solve(ctx, s.Givens)
	isSettled := d.Solutions == OneSolution && (!d.Incomplete || d.Solution == s.Solution)
	if isSettled || err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return d, err
	}
	if rules, ok := s.obeyed(s.Rules.Setup()); ok {
		return Decision{Rules: rules, Solution: s.Solution, Solutions: OneSolution, BySetter: true, Incomplete: d.Incomplete}, nil
	}
	return d, err
}

// obeyed returns the rules of a setup that the stored solution obeys, if it is one to play by.
func (s *SavedGame) obeyed(setup Setup) (Rules, bool) {
	if s.Solution.Filled() != setup.Size*setup.Size || (SavedGame{Givens: s.Givens, Entries: s.Solution}).Progress() != s.Solution {
		return Rules{}, false
	}
	rules, err := setup.ObeyedBy(s.Solution)
	_, broken := rules.Breach(s.Solution)
	return rules, err == nil && !broken
}
