package reader

import (
	"errors"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/format"
	"github.com/sudokubot/sudokubot/sudoku/internal/freetext"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// One returns the one puzzle that text should hold, whole or broken.
func One(text string, forms puzzle.Forms) puzzle.Puzzle {
	var plain freetext.Parser
	if len(text) == puzzle.Size && plain.PlainLine([]byte(text), 1) { // This spares the commonest text the buffers of a Reader.
		return plain.Found[0]
	}
	found, whole := sample(text, forms)
	if last := len(found) - 1; last >= 0 && found[last].Has(puzzle.TooLarge) {
		return found[last]
	}
	if whole > 0 && len(found)-min(whole, sampleSize) < sampleSize {
		found = slices.DeleteFunc(found, isRemark)
	}
	// The puzzle may be a line that was wrapped, or a cell a line.
	breaks := strings.Count(strings.TrimSpace(text), "\n")
	mayBeSplit := (breaks == 1 || breaks == 2 || breaks == puzzle.Size-1) && whole == 0 && !slices.ContainsFunc(found, isMissing)
	if mayBeSplit {
		if joined, _ := sample(strings.Join(strings.Fields(text), " "), forms); len(joined) == 1 && isWhole(joined[0]) {
			found = joined
		}
	}
	if len(text) <= maxMessage && slices.ContainsFunc(found, puzzle.Puzzle.IsBroken) {
		if boards := freetext.ReadBoards(text); len(boards) == 1 {
			return boards[0] // What seemed broken is a name or a figure in the bot's message.
		}
	}
	if len(found) == 0 {
		return puzzle.Broken(puzzle.Error{Problem: puzzle.NoPuzzle}).At(1)
	}
	if !slices.ContainsFunc(found, func(p puzzle.Puzzle) bool { return !isRemark(p) }) {
		if link := freetext.EmptyLink(text); link.Has(puzzle.ShortLink) { // The caller may be able to fetch it.
			return link.At(found[0].Line)
		}
	}
	if i := slices.IndexFunc(found, puzzle.Puzzle.IsBroken); i >= 0 {
		return found[i]
	}
	one := found[0]
	for _, next := range found[1:] {
		both, ok := freetext.Merge(one, next, false)
		if !ok || whole > sampleSize {
			return puzzle.Broken(puzzle.Error{Problem: puzzle.SeveralPuzzles, Count: whole}).At(next.Line)
		}
		one = both
	}
	return one
}

// maxMessage is more bytes than any message of the bot has.
const maxMessage = 32 << 10

// sampleSize is how many whole puzzles, and how many broken ones, are enough to judge a text by.
const sampleSize = 100

// sample returns the first puzzles of text, and how many whole ones it has. It gives up on a text with
// many broken ones, and ends with a refusal if there is too much free text.
func sample(text string, forms puzzle.Forms) (found []puzzle.Puzzle, whole int) {
	r := Reader{
		lines:   newLineReader(strings.NewReader(text), min(len(text), readSize)),
		formats: format.Decoder{Forms: forms, ForOne: true},
	}
	for broken := 0; broken < sampleSize; {
		p, err := r.Next()
		if errors.Is(err, format.ErrTooMuchText) {
			return append(found, puzzle.Broken(puzzle.Error{Problem: puzzle.TooLarge, Cause: err}).At(r.number)), whole
		}
		if err != nil { // A string ends in no other way than io.EOF.
			break
		}
		if p.IsBroken() {
			broken++
		} else if whole++; whole > sampleSize {
			continue
		}
		found = append(found, *p)
	}
	return found, whole
}

func isWhole(p puzzle.Puzzle) bool { return !p.IsBroken() }

func isMissing(p puzzle.Puzzle) bool { return p.Has(puzzle.MissingPuzzle) }

// isRemark reports whether p is only some words, a link that cannot be read or a few figures.
func isRemark(p puzzle.Puzzle) bool {
	return p.Has(puzzle.MissingPuzzle, puzzle.NoPuzzle, puzzle.EmptyLink, puzzle.ShortLink, puzzle.OtherFormat) ||
		p.Has(puzzle.WrongCellCount) && p.Err.Count < 9
}
