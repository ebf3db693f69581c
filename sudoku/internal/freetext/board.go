package freetext

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// board matches the bot's own board, with its line breaks kept, turned to spaces or dropped.
var board = func() *regexp.Regexp {
	const beforeRow, cell = `[-+\s|#)>\]*']*`, `[ |#()<>\[\]*']+[1-9.]`
	const tenthCellOrRow = `( +(?:\| )?[\d.]\W*$| \| [\d.] |[-+\s]+J [\d.])?`
	var rows strings.Builder
	for _, label := range "ABCDEFGHI" {
		fmt.Fprintf(&rows, `%s%c((?:%s){9})`, beforeRow, label, cell)
	}
	return regexp.MustCompile(`7 8 9` + rows.String() + tenthCellOrRow)
}()

// ReadBoards returns the puzzle of each of the bot's boards in s, whatever stands around them.
func ReadBoards(s string) (found []puzzle.Puzzle) {
	if !strings.Contains(s, "7 8 9") {
		return nil
	}
	for _, m := range board.FindAllStringSubmatch(s, -1) {
		if m[10] != "" {
			return nil
		}
		found = append(found, puzzle.Of(cellsOf(tokenize(strings.Join(m[1:10], " "), '.'))))
	}
	return found
}
