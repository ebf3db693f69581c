// Package format decodes and writes the files and links of other sudoku programs, and
// Sudokubot's own export. Each decoder is chosen by its signature, and returns
// nil for text that does not bear it. No link is ever fetched.
package format

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/freetext"
	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

const (
	maxBytes = 1 << 20 // The most that a JSON object or an XML tag may hold, or a link unpack to.
	maxDepth = 32      // How deep JSON may nest.
	maxLinks = 100     // How many links a line may hold.

	maxGridLine = 4096      // The most bytes that a plain grid may take in a line or a string.
	maxText     = 128 << 10 // How many bytes in no known format are searched for one puzzle. The search is slow.
)

// Lines is the input from the current line on.
type Lines interface {
	// Peek returns the line i places after the current one, if there is one.
	// It is called with i only after it has succeeded with i-1.
	Peek(i int) (line string, ok bool)
	// Skip takes n lines that have been peeked at.
	Skip(n int)
	// AmongClassics reports whether other lines, before this one or soon after it, each hold a 9 by 9 puzzle.
	AmongClassics() bool
}

// peekLines returns up to n lines, from the one i places after the current.
func peekLines(in Lines, i, n int) (lines []string) {
	for ; len(lines) < n; i++ {
		line, ok := in.Peek(i)
		if !ok {
			break
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// skipWhile takes the current line, and those after it that match a pattern, if there is one.
func skipWhile(in Lines, continues *regexp.Regexp) {
	for in.Skip(1); continues != nil; in.Skip(1) {
		if line, ok := in.Peek(0); !ok || !continues.MatchString(line) {
			return
		}
	}
}

// A Decoder decodes the formats in one input.
type Decoder struct {
	Forms puzzle.Forms
	// ForOne says that the input should hold one puzzle. Its free text is then
	// limited, and the limit on unpacked bytes holds for all of it, not for each line.
	ForOne bool

	text, unpacked int  // The bytes that count against those limits.
	notJSON        int  // How many more lines belong to an object that was found to be no format.
	afterLink      bool // The last line was a link, and was reported.
}

// CountText counts n more bytes of free text, and fails if the input has too many.
func (d *Decoder) CountText(n int) error {
	if d.text += n; d.ForOne && d.text > maxText {
		return ErrTooMuchText
	}
	return nil
}

// ErrTooMuchText is the error of [Decoder.CountText].
var ErrTooMuchText = fmt.Errorf("there is over %d KiB of text in no known format; give the one puzzle alone", maxText>>10)

// Decode returns the puzzles of the format that starts in the current line, and
// takes its lines. If none starts there, it returns nil and takes nothing.
func (d *Decoder) Decode(in Lines) []puzzle.Puzzle {
	line, _ := in.Peek(0)
	afterLink := d.afterLink
	d.afterLink, d.notJSON = false, d.notJSON-1
	if !d.ForOne {
		d.unpacked = 0
	}
	onlyCells := (len(line) == 9 || len(line) == puzzle.Size) && strings.Trim(line, "0123456789.-_*?xX") == ""
	if onlyCells || freetext.IsComment(strings.TrimSpace(line)) {
		return nil
	}
	for _, decode := range []func(Lines) []puzzle.Puzzle{d.decodeJSON, d.decodeOpenSudoku, decodeSadMan, decodeSimpleSudoku, decodePencilGrid, decodeOtherSize} {
		if found := decode(in); found != nil {
			return found
		}
	}
	found := d.decodeLine(line)
	if found == nil && isEmptyLinkInList(in, afterLink) {
		found = []puzzle.Puzzle{freetext.EmptyLink(line)}
	}
	if found == nil {
		return refuseUnread(in)
	}
	d.afterLink = strings.Contains(line, "/")
	in.Skip(1)
	return found
}

// chatEdits undoes what a phone's keyboard and Markdown do to a pasted line.
var chatEdits = strings.NewReplacer("…", "...", `\_`, "_")

// decodeLine decodes the formats that are one line long.
func (d *Decoder) decodeLine(line string) []puzzle.Puzzle {
	if line == "invalid" { // What "sudokubot scan" prints in a puzzle's place. To skip it would shift the answers.
		return refuse(puzzle.Error{Problem: puzzle.NoPuzzle})
	}
	line = chatEdits.Replace(line)
	decoders := []func(string) []puzzle.Puzzle{d.decodeExport, d.decodeLinks}
	if len(line) <= maxText { // Only packed data is longer.
		decoders = append(decoders, decodeHoDoKu, decodeSolo, decodeCandidateLine)
	}
	for _, decode := range decoders {
		if found := decode(line); found != nil {
			return found
		}
	}
	return nil
}
