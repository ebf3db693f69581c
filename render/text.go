package render

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Text returns the board as lines of ASCII, at most 26 columns wide, with no final newline.
// It shows the usual boxes, and none of the rules' shapes. Each cell is a digit or a dot, and punctuation marks it:
//
//	<4>  selected
//	(4)  marked
//	[4]  the last move
//	 4*  the highlighted digit
//	 4'  an entry, with MarkEntries
//	 #   the walls of a box that is selected whole
//
// A cell shows the first of these that applies. Neighbours share the gap
// between them, so like brackets join, as in (4 5), and otherwise the gap goes to a bracket
// before a sign, and to the cell on its left before that on its right: in [4]5) the 5 is marked.
func Text(v View) string {
	squares, size := v.squares(), v.Rules.Size()
	walled := wallBoxes(v.Rules, &squares)
	rows, columns := v.Rules.BoxSize()
	stacks, width := size/columns, 2*columns+2 // A stack's width takes in the bar on its left.
	var lines []string
	// addLine adds a line of one filler with bars between stacks, after draw has drawn each stack in it from bar to bar.
	addLine := func(label, filler, bar byte, draw func(stack int, out []byte)) {
		line := bytes.Repeat([]byte{filler}, stacks*width+1)
		for stack := 1; stack < stacks; stack++ {
			line[stack*width] = bar
		}
		copy(line, "  ")
		copy(line[len(line)-2:], "  ")
		for stack := range stacks {
			draw(stack, line[stack*width:][:width+1])
		}
		if line[0] == '#' && line[1] == ' ' { // The label stands in the wall's place.
			line[1] = '#'
		}
		line[0] = label
		lines = append(lines, strings.TrimRight(string(line), " "))
	}
	addLine(' ', ' ', ' ', func(stack int, out []byte) {
		for i := range columns {
			out[2+2*i] = '1' + byte(stack*columns+i)
		}
	})
	for row := range size {
		first := row / rows * stacks // The band's first box.
		if row > 0 && row%rows == 0 {
			addLine(' ', '-', '+', func(stack int, out []byte) {
				if walled[first+stack] || walled[first+stack-stacks] {
					copy(out, strings.Repeat("#", len(out)))
				}
			})
		}
		addLine('A'+byte(row), ' ', '|', func(stack int, out []byte) {
			if walled[first+stack] {
				out[0], out[width] = '#', '#'
			}
			writeCells(out[1:width], squares[sudoku.CellAt(row, stack*columns):][:columns], v.MarkEntries)
		})
	}
	return strings.Join(lines, "\n")
}

// wallBoxes finds the usual boxes that are selected whole and unselects their cells,
// since walls leave the gaps free for other marks.
func wallBoxes(rules sudoku.Rules, squares *[sudoku.NumCells]square) (walled [9]bool) {
	if rows, _ := rules.BoxSize(); rows == rules.Size() {
		return walled
	}
	for box := range rules.Size() {
		cells := rules.CellsOf(sudoku.Box.House(box))
		if walled[box] = !slices.ContainsFunc(cells, func(c sudoku.Cell) bool { return !squares[c].selected }); walled[box] {
			for _, c := range cells {
				squares[c].selected = false
			}
		}
	}
	return walled
}

// writeCells writes cells at the odd places of out, and their marks at the even ones.
func writeCells(out []byte, cells []square, markEntries bool) {
	gapFree, joined := true, false
	for i, s := range cells {
		at := 2*i + 1
		out[at] = s.digit.String()[0]
		pair := s.brackets()
		if pair != "" && gapFree && !joined {
			out[at-1] = pair[0]
		}
		// A run needs its opening bracket, or its first cell would look unmarked.
		joined = pair != "" && (gapFree || joined) && i+1 < len(cells) && cells[i+1].brackets() == pair
		switch {
		case pair != "" && !joined:
			out[at+1] = pair[1]
		case s.highlighted:
			out[at+1] = '*'
		case s.entry && markEntries:
			out[at+1] = '\''
		}
		gapFree = pair == "" || joined
	}
}

func (s square) brackets() string {
	switch {
	case s.selected:
		return "<>"
	case s.marked:
		return "()"
	case s.last:
		return "[]"
	}
	return ""
}
