package reader

import (
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/internal/freetext"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// One returns the one puzzle that text should hold, whole or broken.
func One(text string) puzzle.Puzzle {
	var plain freetext.Parser
	if len(text) == puzzle.Size && plain.PlainLine([]byte(text), 1) { // This spares the commonest text the buffers of a Reader.
		return plain.Found[0]
	}
	found := all(text)
	if slices.ContainsFunc(found, isWhole) {
		found = slices.DeleteFunc(found, isRemark)
	}
	// The puzzle may be a line that was wrapped, or a cell a line.
	breaks := strings.Count(strings.TrimSpace(text), "\n")
	mayBeSplit := (breaks == 1 || breaks == 2 || breaks == puzzle.Size-1) && !slices.ContainsFunc(found, isWhole) && !slices.ContainsFunc(found, isMissing)
	if mayBeSplit {
		if joined := all(strings.Join(strings.Fields(text), " ")); len(joined) == 1 && isWhole(joined[0]) {
			found = joined
		}
	}
	if boards := freetext.ReadBoards(text); len(boards) == 1 && slices.ContainsFunc(found, puzzle.Puzzle.IsBroken) {
		return boards[0] // What seemed broken is a name or a figure in the bot's message.
	}
	if len(found) == 0 {
		return puzzle.Broken(puzzle.Error{Problem: puzzle.NoPuzzle}).At(1)
	}
	if i := slices.IndexFunc(found, puzzle.Puzzle.IsBroken); i >= 0 {
		return found[i]
	}
	one := found[0]
	for _, next := range found[1:] {
		both, ok := freetext.Merge(one, next, false)
		if !ok {
			return puzzle.Broken(puzzle.Error{Problem: puzzle.SeveralPuzzles, Count: len(found)}).At(next.Line)
		}
		one = both
	}
	return one
}

func all(text string) (found []puzzle.Puzzle) {
	r := Reader{
		lines:   newLineReader(strings.NewReader(text), min(len(text), readSize)),
		formats: format.Decoder{ShareLimit: true},
	}
	for {
		p, err := r.Next()
		if err != nil { // A string ends in no other way than io.EOF.
			return found
		}
		found = append(found, *p)
	}
}

func isWhole(p puzzle.Puzzle) bool { return !p.IsBroken() }

func isMissing(p puzzle.Puzzle) bool { return p.IsBroken() && p.Err.Problem == puzzle.MissingPuzzle }

// isRemark reports whether p is only some words, a link or a few figures.
func isRemark(p puzzle.Puzzle) bool {
	return isMissing(p) || p.IsBroken() && (p.Err.Problem == puzzle.NoPuzzle || p.Err.Problem == puzzle.EmptyLink ||
		p.Err.Problem == puzzle.WrongCellCount && p.Err.Count < 9)
}
