package freetext

import (
	"bytes"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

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
	copy(codes['0':], []byte{codeZero, 1, 2, 3, 4, 5, 6, 7, 8, 9})
	for _, b := range " \t,;:\"" {
		codes[b] = codeSeparator
	}
	codes['.'] = codeDot
	return codes
}()

// PlainLine is the fast path, for the lines that large files are made of: 81
// digits and dots or zeros, perhaps with their solution and short remarks. It
// allocates nothing, and returns false for a line that it leaves to [Parser.Line].
func (p *Parser) PlainLine(line []byte, n int) bool {
	var g puzzle.Grid
	start, kinds := findField(&g, line, leastCells)
	bare := len(line) == puzzle.Size
	if kinds >= codeDot|codeZero || !bare && !onlyRemarks(&g, line, start) {
		return false
	}
	p.flush()
	p.HasClassics = true
	p.table.interrupted, p.table.model = true, p.table.model[:0]
	if bare {
		p.enterList(n, n)
	} else {
		p.table.model = append(p.table.model, line...)
	}
	p.emit(puzzle.Puzzle{Givens: g, Progress: g, Line: n})
	return true
}

// onlyRemarks reports whether nothing else in line bears on the grid g at start.
func onlyRemarks(g *puzzle.Grid, line []byte, start int) bool {
	before, after := line[:start], line[start+puzzle.Size:]
	var solution puzzle.Grid
	if at, kinds := findField(&solution, after, 4); kinds < codeDot {
		after = after[at+puzzle.Size:]
	}
	opensCommentOrFormat := line[0] == ':' || bytes.ContainsAny(before, "#/{<") || bytes.Contains(after, []byte("marks:"))
	mayEndSentence := start > 0 && line[start+puzzle.Size-1] == '.' && g.Clashes()
	return len(after) < leastCells && slices.Contains(g[:], 0) && !opensCommentOrFormat && !mayEndSentence
}

// findField reads into g the first 81 bytes that stand between separators and
// start within the first few. It returns their place and all their codes.
func findField(g *puzzle.Grid, line []byte, within int) (start int, kinds byte) {
	for start = range min(within, len(line)-len(g)+1) {
		end := start + len(g)
		if start > 0 && byteCodes[line[start-1]] != codeSeparator || end < len(line) && byteCodes[line[end]] != codeSeparator {
			continue
		}
		kinds = 0
		field := (*[puzzle.Size]byte)(line[start:])
		for c := 0; c < puzzle.Size-2; c += 3 { // Three at a time, since this loop is most of a line's cost.
			x, y, z := byteCodes[field[c]], byteCodes[field[c+1]], byteCodes[field[c+2]]
			kinds |= x | y | z
			g[c], g[c+1], g[c+2] = x&15, y&15, z&15
		}
		if kinds < codeSeparator {
			return start, kinds
		}
	}
	return 0, codeOther
}
