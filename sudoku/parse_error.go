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
	OtherSize                         // The grid has Count cells a side, which is too many, or is not read from this format or by this function.
	Variant                           // The variant Name is not read from this format, or by this function.
	EmptyLink                         // A link only points to a puzzle, and none is ever fetched. Name is "seed" for a random seed.
	Damaged                           // A file or link of the format Name is cut off or malformed.
	TooLarge                          // The text or its [Setup] is past a limit, which the error names.
	OtherFormat                       // A file or link is in the format Name, which is not read.
	ShortLink                         // A SudokuPad link holds only the Name under which that site keeps a puzzle.
	BadClue                           // The clue, region or drawing Name is malformed, off the grid or impossible. Cause says how.
)

var problemNames = []string{
	0: "none", NoPuzzle: "no-puzzle", WrongCellCount: "wrong-cell-count", WrongRowLength: "wrong-row-length",
	StraySymbol: "stray-symbol", Ambiguous: "ambiguous", SeveralPuzzles: "several-puzzles", TooLong: "too-long",
	MissingPuzzle: "missing-puzzle", OtherSize: "other-size", Variant: "variant", EmptyLink: "empty-link",
	Damaged: "damaged", TooLarge: "too-large", OtherFormat: "other-format", ShortLink: "short-link", BadClue: "bad-clue",
}

// A ParseError says why a puzzle could not be read, or why a [Setup] describes no rules.
type ParseError struct {
	Problem Problem
	Line    int   // The line of the text, counted from 1, or 0 for a [Setup].
	Count   int   // The cells or puzzles that were found.
	Row     House // The row at fault.
	Symbol  rune  // The symbol at fault.

	// Name is the format that is [Damaged], such as "ipuz", or the [Variant]:
	// "diagonal", "killer", "thermometer", "arrow", "jigsaw", "anti-knight",
	// "anti-king", "sukaku", "fog", "non-square", or else the file's own word in up to 30 ASCII letters.
	Name string

	Cause error // A fuller account, if there is one.
}

// Error names the cause. It leaves the line to the caller, who knows the file.
func (e *ParseError) Error() string {
	if e.Cause != nil {
		return e.Cause.Error()
	}
	cells := fmt.Sprintf("%d cells", e.Count)
	if e.Count == 1 {
		cells = "1 cell"
	}
	switch e.Problem {
	case WrongCellCount:
		if side := map[int]int{4: 4, 16: 4, 6: 6, 36: 6}[e.Count]; side != 0 {
			return fmt.Sprintf("%s, want 81; a %dx%[2]d needs whole rows, %[2]d givens of three different digits, none above %[2]d, and no 9x9 lines around it", cells, side)
		}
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
	case OtherSize:
		if e.Count < MinSize || e.Count > MaxSize {
			return fmt.Sprintf("the grid is %dx%[1]d, and only 4x4 to 9x9 are supported", e.Count)
		}
		return fmt.Sprintf("the grid is %dx%[1]d, which is not read from this format; use a SudokuPad or f-puzzles link", e.Count)
	case Variant:
		if e.Name == "fog" || e.Name == "non-square" {
			return e.Name + " puzzles are not supported"
		}
		return fmt.Sprintf("this is a variant (%s), which is not read from this format; use a SudokuPad or f-puzzles link", e.Name)
	case EmptyLink:
		if e.Name == "seed" {
			return "a seed holds no puzzle; copy the game's ID, which has a colon"
		}
		return "the link holds no puzzle, and links are never fetched; use a link that holds the whole puzzle, or its cells"
	case ShortLink:
		return "the link only names a puzzle, and links are never fetched; use the long link from the setter's tool, or its JSON"
	case OtherFormat:
		return fmt.Sprintf("the %s format is not read; use a SudokuPad or f-puzzles link, or the 81 cells of a classic puzzle", e.Name)
	case Damaged:
		return fmt.Sprintf("the %s data is cut off or damaged", e.Name)
	case TooLarge:
		return "the data is too large: over 1 MiB, packed or unpacked, nested over 32 deep, or over 100 links in a line"
	default:
		return "no puzzle found"
	}
}

// Unwrap returns the cause, if there is one.
func (e *ParseError) Unwrap() error { return e.Cause }

// badClue returns the error for a clue, whose name stands for the %v in fault.
func badClue(c Clue, fault string) error {
	return &ParseError{Problem: BadClue, Name: c.String(), Cause: fmt.Errorf(fault, c)}
}

// The faults of a clue.
const (
	offGrid    = "the %v is off the grid" // Or it should stand beside the grid, and does not.
	wrongCells = "the %v has the wrong number of cells"
	wrongValue = "the %v has a value that it cannot have"
	impossible = "no digits can meet the %v" // Even on an empty board.
)

func tooManyClues() error {
	return &ParseError{Problem: TooLarge, Cause: fmt.Errorf("there are over %d clues, or over %d cells in them, or they make over %d constraints", MaxClues, MaxClueCells, MaxConstraints)}
}
