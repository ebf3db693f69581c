package format

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file writes and reads Sudokubot's own export:
//
//	GIVENS PROGRESS marks:SETS corner:SETS out:SETS rules:DETAILS
//
// The grids are 81 characters each. SETS is two base-32 digits for each cell,
// with bit d for digit d. In the marks, bit 0 says that they are complete.
// DETAILS is JSON, packed by lz-string. A small board lies at the top left of its grids.

var (
	exportSignature = regexp.MustCompile(`[\d.]\W+marks:(-|[0-9a-v]{9})`)
	exportLine      = regexp.MustCompile(`([\d.]{81})\D+?([\d.]{81})\W+marks:(-|[0-9a-v]+)(?:\s+corner:(\w*))?(?:\s+out:(\w*))?(\s+rules:)?`)
)

// Export returns p as one line of ASCII.
func Export(p puzzle.Puzzle) string {
	var marks, corner, out [puzzle.Size]uint16
	for c, n := range p.Marks {
		marks[c], corner[c], out[c] = n.Center, n.Corner, n.RuledOut
		if n.Complete {
			marks[c] |= 1
		}
	}
	text := rowsText(p.Givens, 9) + " " + rowsText(p.Progress, 9)
	rest := setsText(" corner:", corner) + setsText(" out:", out)
	if p.Details != nil {
		rest += " rules:" + packLZString(marshal(p.Details))
	}
	switch first := setsText(" marks:", marks); {
	case first != "":
		return text + first + rest
	case rest != "" || p.Progress.Full(): // Without the signature, a full grid is taken for the solution.
		return text + " marks:-" + rest
	}
	return text
}

// rowsText returns the cells of a board in reading order, with a dot for each blank.
func rowsText(g puzzle.Grid, size int) string {
	text := make([]byte, size*size)
	for i := range text {
		text[i] = ".123456789??????"[g[puzzle.Place(i, size)]&15]
	}
	return string(text)
}

// setsText returns the name and the sets, or nothing if they are all empty.
func setsText(name string, sets [puzzle.Size]uint16) string {
	if sets == [puzzle.Size]uint16{} {
		return ""
	}
	text := []byte(name)
	for _, set := range sets {
		text = fmt.Appendf(text, "%02s", strconv.FormatUint(uint64(set&1023), 32))
	}
	return string(text)
}

// decodeExport reads a line that [Export] wrote with marks.
func (d *Decoder) decodeExport(line string) []puzzle.Puzzle {
	head := line[:min(len(line), maxText)]
	if !strings.Contains(head, "marks:") || !exportSignature.MatchString(head) {
		return nil
	}
	const name = "Sudokubot export"
	m := exportLine.FindStringSubmatch(head)
	if m == nil {
		return damaged(name)
	}
	givens, _ := digitGrid(m[1])
	progress, _ := digitGrid(m[2])
	var sets [3][puzzle.Size]int
	for i, text := range m[3:6] {
		numbers, ok := pairs(text, 32)
		if !ok && text != "" && text != "-" {
			return damaged(name)
		}
		sets[i] = numbers
	}
	if !progress.Extends(givens) {
		return damaged(name)
	}
	var pencilled [puzzle.Size]puzzle.Marks
	for c := range pencilled {
		set := func(i int) uint16 { return uint16(sets[i][c]) & puzzle.AllDigits }
		pencilled[c] = puzzle.Marks{Center: set(0), Corner: set(1), RuledOut: set(2), Complete: sets[0][c]&1 != 0}
	}
	found := []puzzle.Puzzle{{Givens: givens, Progress: progress, Marks: &pencilled}}
	if m[6] == "" {
		return found
	}
	_, packed, _ := strings.Cut(line, m[0])
	text, err := unpackLZString(packed, maxBytes-d.unpacked)
	d.unpacked += len(text)
	var b board
	switch b.takeOwn(text); {
	case errors.Is(err, errTooLarge):
		return tooLarge()
	case err != nil || b.fault != nil:
		return damaged(name)
	}
	found[0].Details = &b.Details
	return found
}
