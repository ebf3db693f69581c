package sudoku

import (
	"io"

	"github.com/sudokubot/sudokubot/sudoku/internal/band"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
	"github.com/sudokubot/sudokubot/sudoku/internal/reader"
)

// Parse reads one puzzle, however it was written: as 81 characters, nine lines,
// a framed or labelled grid, a table, a spreadsheet or a list in a program, with
// its line breaks or with spaces in their place.
//
// Zero or any one other symbol may stand for a blank, and any may separate
// cells. Titles, comments, ratings and a solution beside the puzzle are skipped.
// Givens that clash are readable: see [Grid.Clash].
//
// It also reads the givens in other programs' files and links: JSON, ipuz,
// f-puzzles, SudokuPad, OpenSudoku, HoDoKu, Sudoku Exchange, SudokuWiki,
// sudoku.coach, Solo, and grids of candidates. It never fetches a link.
//
// The error is a [*ParseError]. Another size or a variant is refused by name: see [ParseSavedGame].
// So is over 128 KiB of text beside those formats and lines of 81 cells, which only a [Reader] takes.
func Parse(text string) (Grid, error) {
	found := reader.One(text, formOf)
	return classicGivens(&found)
}

// ParseSavedGame is like [Parse], but also returns the entries and marks that the text holds, and
// reads other puzzles than the classic one: plain text of 4 by 4 or 6 by 6, and the variants
// of f-puzzles, SudokuPad and Solo, with their titles, setters, drawings and stored solutions.
func ParseSavedGame(text string) (s SavedGame, err error) {
	found := reader.One(text, formOf)
	err = s.take(&found)
	return s, err
}

// A Reader reads puzzles from a stream, each in any form that [Parse] takes.
// It uses constant memory, and allocates nothing for a line of 81 characters.
type Reader struct {
	puzzles *reader.Reader
	line    int
}

// NewReader returns a Reader of r, which holds UTF-8 text, or UTF-16 after a
// byte order mark. Any other byte is a symbol. It does its own buffering.
func NewReader(r io.Reader) *Reader { return &Reader{puzzles: reader.New(r, formOf)} }

// Read returns the next puzzle, or [io.EOF] after the last.
//
// A broken puzzle gives one [*ParseError], and the next call carries on with
// the puzzle after it. Text that holds no puzzle at all counts as a broken one.
// Any other error ends the stream.
func (r *Reader) Read() (Grid, error) {
	found, err := r.next()
	if err != nil {
		return Grid{}, err
	}
	return classicGivens(found)
}

// ReadSavedGame is like [Reader.Read], but reads all that [ParseSavedGame] does.
func (r *Reader) ReadSavedGame() (s SavedGame, err error) {
	found, err := r.next()
	if err == nil {
		err = s.take(found)
	}
	return s, err
}

// Next is like [Reader.ReadSavedGame], but quicker for large files: where
// there is nothing but the givens of a classic puzzle, saved is nil.
func (r *Reader) Next() (givens Grid, saved *SavedGame, err error) {
	found, err := r.next()
	if err != nil {
		return givens, nil, err
	}
	if found.Err == nil && found.Details == nil && found.Marks == nil && found.Progress == found.Givens {
		*band.Cells(&givens) = found.Givens
		return givens, nil, nil
	}
	saved = new(SavedGame)
	if err := saved.take(found); err != nil {
		return givens, nil, err
	}
	return saved.Givens, saved, nil
}

// Line returns the line, counted from 1, of the puzzle that was last read.
func (r *Reader) Line() int { return r.line }

func (r *Reader) next() (*puzzle.Puzzle, error) {
	found, err := r.puzzles.Next()
	if err == nil {
		r.line = found.Line
	}
	return found, err
}
