// Package generate makes full sudoku grids, and puzzles of a chosen level.
//
// The same state of the random source gives the same result within a release.
// Which result that is may change between releases.
package generate
