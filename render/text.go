package render

import (
	"bytes"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Text returns the board as twelve lines of ASCII, at most 26 columns wide,
// with no final newline. Each cell is a digit or a dot, and punctuation marks it:
//
//	<4>  selected
//	(4)  marked
//	[4]  the last move
//	 4*  the highlighted digit
//	 4'  an entry, with MarkEntries
//	 #   the walls of a box that is selected whole
//
// A cell shows the first of these that applies. Neighbours share the gap
// between them, so like brackets join, as in (4 5), and otherwise the gap goes to
// the cell on its left: in [4]5) and 4'5) the 5 is marked.
func Text(v View) string {
	squares := v.squares()
	walled := wallBoxes(&squares)
	text := make([]byte, 0, 12*(lineWidth+1))
	text = append(text, "  1 2 3   4 5 6   7 8 9"...)
	for row := range 9 {
		if row == 3 || row == 6 {
			text = appendRule(text, walled[row-3:row], walled[row:row+3])
		}
		line := blankRow
		line[0] = 'A' + byte(row)
		for stack := range 3 {
			left := 8 * stack
			if walled[row/3*3+stack] {
				line[max(left, 1)], line[left+8] = '#', '#'
			}
			first := row*9 + stack*3
			writeCells(line[left+1:left+8], squares[first:first+3], v.MarkEntries)
		}
		text = append(append(text, '\n'), bytes.TrimRight(line[:], " ")...)
	}
	return string(text)
}

const lineWidth = 25

var blankRow = [lineWidth]byte([]byte("A . . . | . . . | . . .  "))

// wallBoxes finds the boxes that are selected whole and unselects their cells,
// since walls leave the gaps free for other marks.
func wallBoxes(squares *[sudoku.NumCells]square) (walled [9]bool) {
	for box := range walled {
		cells := sudoku.Box.House(box).Cells()
		walled[box] = true
		for _, c := range cells {
			walled[box] = walled[box] && squares[c].is(selected)
		}
		if walled[box] {
			for _, c := range cells {
				squares[c].state &^= selected
			}
		}
	}
	return walled
}

// appendRule appends the line between two bands, given which of their boxes are walled.
func appendRule(text []byte, above, below []bool) []byte {
	line := [lineWidth]byte([]byte("  ------+-------+------  "))
	for stack := range 3 {
		if above[stack] || below[stack] {
			copy(line[max(8*stack, 1):8*stack+9], "#########")
		}
	}
	return append(append(text, '\n'), bytes.TrimRight(line[:], " ")...)
}

// writeCells writes three cells at the odd places of out, and their marks at the even ones.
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
		case s.is(highlighted):
			out[at+1] = '*'
		case s.is(entry) && markEntries:
			out[at+1] = '\''
		}
		gapFree = out[at+1] == ' '
	}
}

func (s square) brackets() string {
	switch {
	case s.is(selected):
		return "<>"
	case s.is(marked):
		return "()"
	case s.is(last):
		return "[]"
	}
	return ""
}

// Notes returns the pencil marks of a box, 0 to 8 in reading order, as a table
// with coordinates, at most 26 columns wide and with no final newline. A filled
// cell shows as =4, and an empty one without marks as a dot. Marks that do not
// fit their cell run on below it.
func Notes(v View, box int) string {
	if box < 0 || box > 8 {
		return ""
	}
	const width = 7
	squares := v.squares()
	cells := sudoku.Box.House(box).Cells()
	var lines []string
	addLine := func(label, wall string, texts [3]string) {
		for i, t := range texts {
			spare := width - len(t)
			texts[i] = strings.Repeat(" ", spare/2) + t + strings.Repeat(" ", spare-spare/2)
		}
		lines = append(lines, strings.TrimRight(label+" "+strings.Join(texts[:], wall), " "))
	}
	addLine(" ", " ", [3]string{cells[0].String()[1:], cells[1].String()[1:], cells[2].String()[1:]})
	for row := range 3 {
		var first, rest [3]string
		for i, c := range cells[3*row : 3*row+3] {
			first[i] = squares[c].noteText()
			if len(first[i]) > width {
				first[i], rest[i] = first[i][:5], first[i][5:]
			}
		}
		addLine(cells[3*row].String()[:1], "|", first)
		if rest != [3]string{} {
			addLine(" ", "|", rest)
		}
	}
	return strings.Join(lines, "\n")
}

func (s square) noteText() string {
	switch {
	case s.digit != 0:
		return "=" + s.digit.String()
	case s.notes == 0:
		return "."
	}
	return s.notes.String()
}
