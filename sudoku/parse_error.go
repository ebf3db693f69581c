package sudoku

import "fmt"

// A Problem is the reason why a text could not be read as a puzzle.
type Problem uint8

// The problems, each with the fields of [ParseError] that it sets.
const (
	NoPuzzle       Problem = iota + 1 // Nothing in the text looks like a puzzle.
	WrongCellCount                    // The puzzle has Count cells, not 81.
	WrongRowLength                    // Row has Count cells, not 9.
	StraySymbol                       // Symbol stands among the cells, and is neither a digit nor the blank.
	Ambiguous                         // The text can be split into cells in more than one way.
	SeveralPuzzles                    // The text holds Count puzzles where one is wanted.
	TooLong                           // A line is over 1 MiB.
	MissingPuzzle                     // A record has other fields, such as a solution, but no puzzle in its own.
)

// A ParseError says why a puzzle could not be read.
type ParseError struct {
	Problem Problem
	Line    int   // The line of the text, counted from 1.
	Count   int   // The cells or puzzles that were found.
	Row     House // The row at fault.
	Symbol  rune  // The symbol at fault.
}

// Error names the cause. It leaves the line to the caller, who knows the file.
func (e *ParseError) Error() string {
	cells := fmt.Sprintf("%d cells", e.Count)
	if e.Count == 1 {
		cells = "1 cell"
	}
	switch e.Problem {
	case WrongCellCount:
		return cells + ", want 81"
	case WrongRowLength:
		return fmt.Sprintf("%v has %s, want 9", e.Row, cells)
	case StraySymbol:
		return fmt.Sprintf("%q is neither a digit nor this puzzle's blank", e.Symbol)
	case Ambiguous:
		return "the cells can be read in more than one way; write 81 characters with a dot for each blank"
	case SeveralPuzzles:
		return fmt.Sprintf("%d puzzles, want one", e.Count)
	case TooLong:
		return "the line is over 1 MiB"
	case MissingPuzzle:
		return "the puzzle's field is empty or holds something else"
	default:
		return "no puzzle found"
	}
}
