package sudoku

import "bytes"

// This file is the reader's fast path, for the lines that large files are made of.

// A byte's code has its digit in the low four bits, and its kind above them.
const (
	codeDot = 16 << iota
	codeZero
	codeSeparator
	codeOther
)

var byteCodes = func() (codes [256]byte) {
	for b := range codes {
		codes[b] = codeOther
	}
	for d := range byte(10) {
		codes['0'+d] = d
	}
	for _, b := range " \t,;:\"" {
		codes[b] = codeSeparator
	}
	codes['.'], codes['0'] = codeDot, codeZero
	return codes
}()

// readPlain reads into g a line with a field of 81 digits and dots or zeros.
// It may have a short remark before it, and its solution and another after it.
func readPlain(g *Grid, line []byte) bool {
	start, kinds := findField(g, line, leastCells)
	if kinds >= codeDot|codeZero {
		return false
	}
	before, after := line[:start], line[start+len(g):]
	if len(before)+len(after) == 0 {
		return true
	}
	if start > 0 && line[start+len(g)-1] == '.' && clashes(g[:]) { // The last dot may end a sentence.
		return false
	}
	if len(after) > len(g) && kinds >= codeDot {
		var solution Grid
		if start, kinds := findField(&solution, after, 4); kinds < codeDot {
			after = after[start+len(g):]
		}
	}
	// A full grid behind a word may be the solution of the line before.
	return isRemark(before) && isRemark(after) && (kinds >= codeDot || start == 0) && !bytes.ContainsAny(before, "#/")
}

// findField reads into g the first 81 bytes that stand between separators and
// start within the first few. It returns their place and all their codes.
func findField(g *Grid, line []byte, within int) (start int, kinds byte) {
	for start = range min(within, len(line)-len(g)+1) {
		end := start + len(g)
		if start > 0 && byteCodes[line[start-1]] != codeSeparator || end < len(line) && byteCodes[line[end]] != codeSeparator {
			continue
		}
		kinds = 0
		for c, b := range (*[NumCells]byte)(line[start:]) {
			kinds |= byteCodes[b]
			g[c] = Digit(byteCodes[b] & 15)
		}
		if kinds < codeSeparator {
			return start, kinds
		}
	}
	return 0, codeOther
}

// isRemark reports whether text is too short to hold a broken puzzle.
func isRemark(text []byte) bool { return len(text) < leastCells }
