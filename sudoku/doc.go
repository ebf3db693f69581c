// Package sudoku reads, writes, solves and counts sudoku puzzles.
//
// A [Grid] has 81 cells. A [House] is a row, a column or a box, and a cell's
// peers are the 20 others that share a house with it. A given is a digit that
// the puzzle starts with; a candidate is a digit that no peer holds. Rows are
// lettered A to I and columns numbered 1 to 9, so C5 is the third row's fifth cell.
//
// [Grid], [Parse], [Solve] and [Count] know the classic puzzle. For other sizes
// from 4 to 9, and for variants, [Rules] go beside the grid.
//
// Cells, houses and digits are indexes: one out of its range may cause a panic.
// [Parse], [ParseCell] and [Reader] are for input that has not been checked, and
// [ParseSavedGame] also reads a player's entries and marks.
//
// The wording of errors, and which of several solutions comes back, may change
// between releases.
package sudoku
