package sudoku

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// Parse reads one puzzle, however it was written: as 81 characters, nine lines,
// a framed or labelled grid, a table, a spreadsheet or a list in a program, with
// its line breaks or with spaces in their place.
//
// Zero or any one other symbol may stand for a blank, and any may separate
// cells. Titles, comments, ratings and a solution beside the puzzle are skipped.
// Givens that clash are readable: see [Grid.Clash].
//
// The error is a [*ParseError].
func Parse(text string) (Grid, error) {
	givens, _, err := ParseProgress(text)
	return givens, err
}

// ParseProgress is like [Parse], but also returns a second, unfinished grid
// that extends the first. Where the text has none, progress equals givens.
func ParseProgress(text string) (givens, progress Grid, err error) {
	found := readAll(text)
	whole := func(f reading) bool { return f.err == nil }
	if !slices.ContainsFunc(found, whole) {
		// Since one puzzle is due, it may be a line that was wrapped, or a cell a line.
		if n := strings.Count(strings.TrimSpace(text), "\n"); (n == 1 || n == 2 || n == 80) && !slices.ContainsFunc(found, reading.isMissing) {
			if flat := readAll(strings.Join(strings.Fields(text), " ")); len(flat) == 1 && whole(flat[0]) {
				found = flat
			}
		}
	} else {
		// A few figures around a whole puzzle are remarks on it.
		found = slices.DeleteFunc(found, func(f reading) bool {
			return f.err != nil && (f.err.Problem == NoPuzzle || f.isMissing() || f.err.Problem == WrongCellCount && f.err.Count < 9)
		})
	}
	if len(found) == 0 {
		return Grid{}, Grid{}, &ParseError{Problem: NoPuzzle, Line: 1}
	}
	if i := slices.IndexFunc(found, func(f reading) bool { return !whole(f) }); i >= 0 {
		return Grid{}, Grid{}, found[i].err
	}
	first := found[0]
	for _, f := range found[1:] {
		if !first.absorb(f, false) {
			return Grid{}, Grid{}, &ParseError{Problem: SeveralPuzzles, Line: f.line, Count: len(found)}
		}
	}
	return first.givens, first.progress, nil
}

// ParseSavedGame is like [Parse], but also returns the entries and marks that the text holds.
func ParseSavedGame(text string) (SavedGame, error) {
	if found := format.DecodeExport(text); found != nil {
		if err := found[0].Err; err != nil {
			return SavedGame{}, &ParseError{Problem: Problem(err.Problem), Line: 1, Name: err.Name}
		}
		return savedGameOf(&found[0]), nil
	}
	givens, progress, err := ParseProgress(text)
	return savedGameOf(&puzzle.Puzzle{Givens: *band.Cells(&givens), Progress: *band.Cells(&progress)}), err
}

// readAll returns the puzzles in text, whole or broken.
func readAll(text string) (all []reading) {
	r := NewReader(strings.NewReader(text))
	r.lines.size = min(len(text)+16, readSize)
	for {
		found, err := r.next()
		if err != nil { // A string ends in no other way.
			return all
		}
		all = append(all, *found)
	}
}

// A reading is what the reader made of one puzzle.
type reading struct {
	givens, progress Grid
	solved           bool // Its solution came on a later line.
	blank            rune // The symbol for a blank, where it was read from one line.
	line             int
	err              *ParseError
}

func readingOf(cells []Digit) reading {
	if len(cells) != gridSize {
		return failed(ParseError{Problem: WrongCellCount, Count: len(cells)})
	}
	return reading{givens: Grid(cells), progress: Grid(cells)}
}

func failed(err ParseError) reading { return reading{err: &err} }

// at returns f placed on a line.
func (f reading) at(line int) reading {
	f.line = line
	if f.err != nil {
		f.err.Line = line
	}
	return f
}

func (f reading) isFull() bool { return f.givens.Filled() == len(f.givens) }

func (f reading) isPuzzle() bool { return f.err == nil && !f.isFull() }

func (f reading) isMissing() bool { return f.err != nil && f.err.Problem == MissingPuzzle }

// absorb reports whether next is only another state of the puzzle f, and takes
// from it what f lacks. A full grid in the same line is the puzzle's solution
// even where a slip in one of them makes the two disagree.
func (f *reading) absorb(next reading, sameLine bool) bool {
	switch {
	case next.err != nil:
		return false
	case next.isFull() && !f.isFull():
		return sameLine || extends(next.givens, f.givens)
	case f.err != nil:
		return false
	case f.isFull() && !next.isFull() && (sameLine && mostlyExtends(f.givens, next.givens) || extends(f.givens, next.givens)):
		f.givens, f.progress = next.givens, next.progress
	case sameLine && f.isFull() && f.givens == next.givens: // A full grid is its own solution.
	case !f.isFull() && f.progress == f.givens && extends(next.givens, f.givens):
		f.progress = next.givens
	default:
		return false
	}
	return true
}

// mostlyExtends reports whether g holds over half the digits of base. By chance it holds a ninth.
func mostlyExtends(g, base Grid) bool {
	same := 0
	for c, d := range base {
		if d != 0 && g[c] == d {
			same++
		}
	}
	return 2*same > base.Filled()
}

// extends reports whether g holds every digit of base.
func extends(g, base Grid) bool {
	for c, d := range base {
		if d != 0 && g[c] != d {
			return false
		}
	}
	return true
}
