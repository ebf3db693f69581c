package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sudokubot/sudokubot/sudoku/internal/puzzle"
)

var (
	// A game ID of Simon Tatham's Solo has a box's sides and some flags, then a colon and the game, or # and a seed.
	soloID    = regexp.MustCompile(`(?:^|[^\w.])(?:([2-5])x([2-5])|(\d\d?)(j))((?:[xjka]|[rm]d?\d|d[a-z])*)(:[\d_]*[a-z_][a-z\d_,]*|#\d{4,})`)
	soloToken = regexp.MustCompile(`\d+|[a-z]`)
	soloLevel = regexp.MustCompile(`d[a-z]`)
)

// decodeSolo decodes a game ID: the givens, a jigsaw's boxes, and a killer's cages and sums, with commas between them.
func decodeSolo(line string) []puzzle.Puzzle {
	if !strings.ContainsAny(line, "xj") || !strings.ContainsAny(line, ":#%") {
		return nil
	}
	m := soloID.FindStringSubmatch(strings.NewReplacer("%3A", ":", "%23", "#", "%2C", ",").Replace(line))
	if m == nil || !strings.ContainsAny(m[6], "123456789,") { // A title, such as "3x3:easy".
		return nil
	}
	flags := m[4] + soloLevel.ReplaceAllString(m[5], "")
	rows, _ := strconv.Atoi(m[1] + m[3]) // The pattern admits only digits.
	columns, _ := strconv.Atoi(m[2])
	size := rows * max(columns, 1)
	switch {
	case size < minSize || size > maxSize:
		return otherSize(size)
	case m[6][0] == '#':
		return refuse(puzzle.Error{Problem: puzzle.EmptyLink, Name: "seed"})
	}
	parts := append(strings.SplitN(m[6][1:], ",", 5), "", "", "")
	givens := soloNumbers(parts[0])
	if size == 9 && len(givens) != puzzle.Size {
		return refuse(puzzle.Error{Problem: puzzle.WrongCellCount, Count: len(givens)})
	}
	if len(givens) != size*size || slices.Max(givens) > size {
		return damaged("Solo")
	}
	b := board{Details: puzzle.Details{Size: size}}
	for i, digit := range givens {
		b.place(puzzle.Place(i, size), uint8(digit), true)
		b.Boxes = append(b.Boxes, i/size/rows*rows+i%size/(size/rows))
	}
	if strings.Contains(flags, "j") {
		b.Boxes, parts = soloAreas(parts[1], size), parts[1:]
	}
	if strings.Contains(flags, "x") {
		b.Clues = []puzzle.Clue{{Kind: "diagonal+"}, {Kind: "diagonal-"}}
	}
	if b.Boxes == nil || strings.Contains(flags, "k") && !b.addSoloCages(soloAreas(parts[1], size), soloNumbers(parts[2])) {
		return damaged("Solo")
	}
	return b.puzzles()
}

// addSoloCages adds a cage for each area. It reports whether each has one sum.
func (b *board) addSoloCages(areas, sums []int) bool {
	if areas == nil || len(sums) != len(areas) {
		return false
	}
	cages, count := make([]puzzle.Clue, len(areas)), make([]int, len(areas))
	for i, area := range areas {
		cage := &cages[area]
		cage.Kind, cage.Cells, cage.Value = "killercage", append(cage.Cells, puzzle.Place(i, b.Size)), cage.Value+sums[i]
		count[area] += min(sums[i], 1)
	}
	for area, cage := range cages {
		if cage.Cells == nil {
			continue
		}
		if b.add(cage); count[area] != 1 {
			return false
		}
	}
	return true
}

// soloNumbers reads a number for each cell. A letter from a to z stands for 1 to 26 zeros.
func soloNumbers(text string) (numbers []int) {
	for _, token := range soloToken.FindAllString(text, 2*puzzle.Size) {
		if isDigit(rune(token[0])) {
			n, _ := strconv.Atoi(token) // One that is too large comes back as the largest.
			numbers = append(numbers, n)
		} else {
			numbers = append(numbers, make([]int, token[0]-'a'+1)...)
		}
	}
	return numbers
}

// soloAreas returns, for each cell, the first cell of its area, or nil if the text does not fit the size.
//
// The text lists the inner edges: the upright ones in reading order, the level ones column by
// column, and one more to end on. An underscore is a wall, a to y are 1 to 25 open edges and a wall, and z is 25 open edges.
func soloAreas(text string, size int) []int {
	half := size * (size - 1)
	var edges []byte
	for _, r := range text[:min(len(text), 2*half+2)] {
		edges = append(edges, strings.Repeat(" ", min(max(int(r)-'a'+1, 0), 25))...)
		if r != 'z' {
			edges = append(edges, '|')
		}
	}
	if len(edges) != 2*half+1 {
		return nil
	}
	areas := make([]int, size*size)
	for i := range areas {
		areas[i] = i
	}
	for i, edge := range edges[:2*half] {
		line, along := i%half/(size-1), i%(size-1)
		a, b := areas[line*size+along], areas[line*size+along+1]
		if i >= half {
			a, b = areas[along*size+line], areas[(along+1)*size+line]
		}
		for cell, area := range areas {
			if edge == ' ' && area == max(a, b) {
				areas[cell] = min(a, b)
			}
		}
	}
	return areas
}
