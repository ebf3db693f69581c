package sudoku

import "github.com/sudokubot/sudokubot/sudoku/internal/reader"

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
// The error is a [*ParseError].
func Parse(text string) (Grid, error) {
	saved, err := ParseSavedGame(text)
	return saved.Givens, err
}

// ParseProgress is like [Parse], but also returns the givens with a player's
// entries. Where the text has none, progress equals givens.
func ParseProgress(text string) (givens, progress Grid, err error) {
	saved, err := ParseSavedGame(text)
	return saved.Givens, saved.Progress(), err
}

// ParseSavedGame is like [Parse], but also returns the entries and marks that the text holds.
func ParseSavedGame(text string) (SavedGame, error) {
	found := reader.One(text)
	if found.Err != nil {
		return SavedGame{}, parseErrorOf(&found)
	}
	return savedGameOf(&found), nil
}
