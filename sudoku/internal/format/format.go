// Package format decodes the files and links of other sudoku programs, and Sudokubot's own export.
package format
