package game

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
	"github.com/sudokubot/sudokubot/sudoku/logic"
)

// TakeHint counts a hint. A hint names the wrong entries before anything else.
type TakeHint struct {
	Technique logic.Technique // Empty for a hint about mistakes.
}

func (a TakeHint) apply(t *turn) error {
	t.player.Hints++
	if a.Technique != "" && a.Technique != logic.Search && !slices.Contains(t.player.Taught, a.Technique) {
		t.player.Taught = append(slices.Clip(t.player.Taught), a.Technique)
	}
	t.showWrong(t.Mistakes().Wrong)
	return nil
}

// GiveAway records that a hint has told the player the digits of some cells, which they can then no longer earn.
type GiveAway struct{ Cells []sudoku.Cell }

func (a GiveAway) apply(t *turn) error {
	for _, c := range a.Cells {
		if !t.Told(t.seat, c) {
			t.player.Told = append(slices.Clip(t.player.Told), c)
		}
	}
	return nil
}

// ShareHint records that the channel has been shown a hint, which told the
// digits of Cells. Placing a hint's digit, and [Eliminate], record that themselves.
type ShareHint struct{ Cells []sudoku.Cell }

func (a ShareHint) apply(t *turn) error {
	t.HelpShared = true
	for _, c := range a.Cells {
		t.Squares[c].Hinted = true
	}
	return nil
}

// Check counts a check of some cells or, if it names none, of the whole board.
type Check struct{ Cells []sudoku.Cell }

func (a Check) apply(t *turn) error {
	t.player.Checks++
	t.showWrong(slices.DeleteFunc(t.Mistakes().Wrong, func(c sudoku.Cell) bool { return a.Cells != nil && !slices.Contains(a.Cells, c) }))
	return nil
}

func (t *turn) showWrong(cells []sudoku.Cell) {
	for _, c := range cells {
		t.Squares[c].ShownWrong = true
	}
}

// SeeSolution records that the player has seen the solution. They earn nothing
// more, and place no digit while others are playing.
type SeeSolution struct{}

func (SeeSolution) apply(t *turn) error {
	t.player.SawSolution = true
	return nil
}

// Told reports whether a hint has told a seat the digit of a cell.
func (s *State) Told(seat Seat, c sudoku.Cell) bool {
	return s.Squares[c].Hinted || slices.Contains(s.Player(seat).Told, c)
}

// TookHelp reports whether the player took a hint, made a check, had a mistake refused or saw the solution.
func (p Player) TookHelp() bool {
	return p.Hints+p.Checks+p.Mistakes+len(p.Told) > 0 || p.SawSolution
}

// Helped reports whether a seat took help or was shown another's.
func (s *State) Helped(seat Seat) bool { return s.HelpShared || s.Player(seat).TookHelp() }

// Assisted reports whether anyone was helped. It is the verdict on a board that has one player.
func (s *State) Assisted() bool {
	return s.HelpShared || slices.ContainsFunc(s.Players, Player.TookHelp)
}

// Mistakes are where a position disagrees with its solution.
type Mistakes struct {
	Wrong           []sudoku.Cell // The cells with a wrong entry.
	WronglyRuledOut []sudoku.Cell // The empty cells whose true digit is ruled out.
}

// Mistaken reports whether there is a mistake of either kind.
func (m Mistakes) Mistaken() bool { return len(m.Wrong)+len(m.WronglyRuledOut) > 0 }

// MistakesIn compares a player's entries and claims with a solution.
func MistakesIn(saved sudoku.SavedGame, solution sudoku.Grid) (m Mistakes) {
	board := saved.Progress()
	for _, c := range saved.Rules.Cells() {
		switch d := board[c]; {
		case d != 0 && d != solution[c]:
			m.Wrong = append(m.Wrong, c)
		case d == 0 && saved.RuledOut[c].Has(solution[c]):
			m.WronglyRuledOut = append(m.WronglyRuledOut, c)
		}
	}
	return m
}

// Mistakes returns those on the board.
func (s *State) Mistakes() Mistakes { return MistakesIn(s.Saved(), s.Solution) }
