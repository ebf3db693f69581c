package logic

import (
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A Candidate is a digit in a cell.
type Candidate struct {
	Cell  sudoku.Cell  `json:"cell"`
	Digit sudoku.Digit `json:"digit"`
}

// String returns the candidate as in "C5=7".
func (c Candidate) String() string { return c.Cell.String() + "=" + c.Digit.String() }

// A Step is one deduction with its proof. The comment on each [Technique] says
// what Houses, Cells, Groups, Digits, Escapes, Form and Chain hold; those that
// it does not name are empty.
//
// A step speaks of the candidates that are left when its turn comes: those of
// [sudoku.Rules.Candidates] once the earlier steps' digits are placed, less what
// the earlier steps eliminate. A step either places one digit or eliminates at
// least one candidate, never both. In a [Hint], Eliminate may list only some of
// what the proof allows.
type Step struct {
	Technique Technique
	Rating    Rating
	Form      int // Which form of the technique, from 1; 0 where it has only one.

	Houses  []sudoku.House
	Cells   []sudoku.Cell
	Groups  [][]sudoku.Cell // Parts of Cells that play different roles.
	Digits  []sudoku.Digit
	Escapes []Candidate // At least one is true, or the puzzle would not have exactly one solution.
	Chain   []Fact

	// Only for [VariantTechniques].
	Demand   *Demand
	Argument Technique // The technique itself, but for [RuleOf45].
	Sets     []sudoku.Digits
	Ways     [][]sudoku.Digit // Each has a digit for each of the demand's cells.
	Then     []Step

	Place     []Candidate
	Eliminate []Candidate // In reading order, then by digit.
}

// String returns the technique and the result, as in "hidden-single: C5=7" or
// "pointing: A4<>2 A6<>2".
func (s Step) String() string {
	words := []string{string(s.Technique) + ":"}
	for _, c := range s.Place {
		words = append(words, c.String())
	}
	for _, c := range s.Eliminate {
		words = append(words, c.Cell.String()+"<>"+c.Digit.String())
	}
	return strings.Join(words, " ")
}

// A Fact is one line of a chain: what must be so if an assumption is.
//
// A chain has one or more branches. Each begins with an [Assumed] fact and runs
// up to the next, and its other facts rest only on earlier ones of that branch.
type Fact struct {
	// Holds says whether Digit is in one of Cells (true) or in none (false).
	Holds bool
	Digit sudoku.Digit
	Cells []sudoku.Cell // One cell, except for the groups of [GroupedLinks] and [ThreeLinks].

	Reason Reason
	House  sudoku.House // Set for [HouseTaken] and [LastPlace] only.
	From   []int        // The indexes in the chain of the facts that this one rests on.
}

// A Reason says why a [Fact] follows.
type Reason uint8

// The reasons for a fact.
const (
	// Assumed facts start a branch and rest on nothing.
	Assumed Reason = iota
	// CellTaken facts do not hold, because From[0] puts another digit in the cell.
	CellTaken
	// HouseTaken facts do not hold, because From[0] puts the digit elsewhere in House.
	HouseTaken
	// LastDigit facts hold, because From rules out each other candidate of the cell.
	LastDigit
	// LastPlace facts hold, because From rules out each other place for the digit in House.
	LastPlace
	// Contradiction ends a branch whose assumption is impossible: From[0] puts
	// Digit in Cells[0], and From[1] rules it out there. Either may be the
	// assumption itself. Holds is false.
	Contradiction
	// PeerTaken facts do not hold, because From[0] puts the digit in a peer that shares no house with the cell.
	PeerTaken
)
