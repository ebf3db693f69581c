package format

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

// This file writes and reads Sudokubot's own export:
//
//	GIVENS PROGRESS marks:SETS corner:SETS out:SETS
//
// The grids are 81 characters each. SETS is two base-32 digits for each cell,
// with bit d for digit d. In the marks, bit 0 says that they are complete.

var (
	exportSignature = regexp.MustCompile(`[\d.]\W+marks:(-|[0-9a-v]{9})`)
	exportLine      = regexp.MustCompile(`([\d.]{81})\D+?([\d.]{81})\W+marks:(-|[0-9a-v]+)(?:\s+corner:(\w*))?(?:\s+out:(\w*))?`)
)

// Export returns p as one line of under 700 ASCII characters.
func Export(p puzzle.Puzzle) string {
	var marks, corner, out [puzzle.Size]uint16
	for c, n := range p.Marks {
		marks[c], corner[c], out[c] = n.Center, n.Corner, n.RuledOut
		if n.Complete {
			marks[c] |= 1
		}
	}
	text := gridText(p.Givens) + " " + gridText(p.Progress)
	rest := setsText(" corner:", corner) + setsText(" out:", out)
	switch first := setsText(" marks:", marks); {
	case first != "":
		return text + first + rest
	case rest != "" || p.Progress.Full(): // Without the signature, a full grid is taken for the solution.
		return text + " marks:-" + rest
	}
	return text
}

func gridText(g puzzle.Grid) string {
	for c, d := range g {
		g[c] = ".123456789??????"[d&15]
	}
	return string(g[:])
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
func decodeExport(line string) []puzzle.Puzzle {
	if !strings.Contains(line, "marks:") || !exportSignature.MatchString(line) {
		return nil
	}
	const name = "Sudokubot export"
	m := exportLine.FindStringSubmatch(line)
	if m == nil {
		return damaged(name)
	}
	givens, _ := digitGrid(m[1])
	progress, _ := digitGrid(m[2])
	var sets [3][puzzle.Size]int
	for i, text := range m[3:] {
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
	return []puzzle.Puzzle{{Givens: givens, Progress: progress, Marks: &pencilled}}
}
