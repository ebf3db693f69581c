package generate

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// dots marks every two side neighbours that are consecutive or of which one is double the other.
func dots(d *draft) {
	var clues []sudoku.Clue
	for _, c := range d.rules.Cells() {
		for _, next := range d.around(c, sideSteps[:2]) {
			low, high := min(d.solution[c], d.solution[next]), max(d.solution[c], d.solution[next])
			switch cells := []sudoku.Cell{c, next}; high {
			case 2 * low:
				clues = append(clues, sudoku.Clue{Kind: "ratio", Cells: cells})
			case low + 1:
				clues = append(clues, sudoku.Clue{Kind: "difference", Cells: cells})
			}
		}
	}
	d.useClues(clues)
}

func thermometers(d *draft) {
	d.lines("thermometer", 6, func(digits []int) (fits, whole bool) {
		rises := digits[len(digits)-1] > digits[len(digits)-2]
		return rises, rises
	})
}

func whispers(d *draft) {
	d.lines("whispers", 8, func(digits []int) (fits, whole bool) {
		gap := digits[len(digits)-1] - digits[len(digits)-2]
		far := 2*max(gap, -gap) >= d.Size
		return far, far
	})
}

func arrows(d *draft) {
	d.lines("arrow", 4, func(digits []int) (fits, whole bool) {
		left := digits[0]
		for _, digit := range digits[1:] {
			left -= digit
		}
		return left >= 0, left == 0
	})
}

// A lineTest is given the digits of a line's first two or more cells, of which all
// but the last have passed. It says whether they may begin a line, and whether they may be all of it.
type lineTest func(digits []int) (fits, whole bool)

// lines lays lines of at least three cells until they cover over half the board or no more fit.
// They share no cell, never cross and never turn sharply. Each is the best of a few, by its length and its neatness.
func (d *draft) lines(kind sudoku.ClueKind, longest int, test lineTest) {
	var clues []sudoku.Clue
	p := pen{draft: d, longest: min(longest, d.Size-1), test: test}
	for covered := 0; 20*covered < 11*d.Size*d.Size; covered += len(p.best) {
		p.best = nil
		for i, c := range shuffled(d, d.rules.Cells()) {
			if i >= 3*d.Size && p.best != nil {
				break
			}
			p.extend(nil, nil, c, 0)
		}
		if p.best == nil {
			break
		}
		for i, c := range p.best {
			p.taken[c] = true
			if i > 0 {
				p.stretches = append(p.stretches, middle(p.best[i-1], c))
			}
		}
		clues = append(clues, sudoku.Clue{Kind: kind, Cells: p.best})
	}
	d.useClues(clues)
}

// A pen searches for the next line.
type pen struct {
	*draft
	longest   int
	test      lineTest
	taken     [sudoku.NumCells]bool // The cells of the lines so far.
	stretches []step                // The middle of each stretch of those lines. Two that cross have the same.

	best      []sudoku.Cell
	bestScore int
}

// middle returns twice the point between two cells.
func middle(a, b sudoku.Cell) step { return step{a.Row() + b.Row(), a.Column() + b.Column()} }

// extend tries every line that goes on from line through c.
func (p *pen) extend(line []sudoku.Cell, digits []int, c sudoku.Cell, score int) {
	if p.taken[c] {
		return
	}
	line, digits = append(line, c), append(digits, int(p.solution[c]))
	if last := len(line) - 1; last > 0 {
		fits, whole := p.test(digits)
		if !fits || p.tangles(line) {
			return
		}
		score += 4
		if from := line[last-1]; from.Row() != c.Row() && from.Column() != c.Column() {
			score-- // A slant.
		}
		if last > 1 && middle(line[last-2], c) != middle(line[last-1], line[last-1]) {
			score-- // A bend.
		}
		if whole && last > 1 && (p.best == nil || score > p.bestScore) {
			p.best, p.bestScore = slices.Clone(line), score
		}
	}
	if len(line) < p.longest {
		for _, next := range p.around(c, allSteps) {
			p.extend(line, digits, next, score)
		}
	}
}

// tangles reports whether a line's last stretch crosses another line, or comes back beside the line's own cells.
func (p *pen) tangles(line []sudoku.Cell) bool {
	last := len(line) - 1
	return slices.Contains(p.stretches, middle(line[last-1], line[last])) || slices.ContainsFunc(line[:last-1], func(c sudoku.Cell) bool {
		rows, columns := c.Row()-line[last].Row(), c.Column()-line[last].Column()
		return rows*rows+columns*columns <= 1
	})
}
