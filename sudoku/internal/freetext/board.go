package freetext

import (
	"regexp"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// board matches the bot's own board, with its line breaks kept, turned to spaces or dropped.
var board = func() *regexp.Regexp {
	const gap = `[ |#()<>\[\]*']`
	pattern := `7 8 9\s*`
	for _, label := range "ABCDEFGHI" {
		pattern += `[-+\s|#)>\]*']*` + string(label) + `((?:` + gap + `+[1-9.]){9})`
	}
	return regexp.MustCompile(pattern + `( +(?:\| )?[\d.]\W*$| \| [\d.] |[-+\s]+J [\d.])?`) // The last group is a tenth cell or row.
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
