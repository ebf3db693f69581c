package sudoku_test

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// This file states each rule in the slow and obvious way, for a full grid. It uses no constraint of the package's.

// A fullGrid is a grid with no blank, and the setup to judge it by.
type fullGrid struct {
	sudoku.Setup
	digits *sudoku.Grid
}

func (g fullGrid) obeysAll() bool {
	return !slices.ContainsFunc(g.Clues, func(c sudoku.Clue) bool { return !g.obeys(c) })
}

func (g fullGrid) at(row, column int) int { return int(g.digits[9*row+column]) }

func (g fullGrid) read(cells []sudoku.Cell) (digits []int) {
	for _, c := range cells {
		digits = append(digits, int(g.digits[c]))
	}
	return digits
}

func (g fullGrid) box(c sudoku.Cell) int {
	switch {
	case g.NoBoxes:
		return 0
	case g.Boxes != nil:
		return g.Boxes[c.Row()*g.Size+c.Column()]
	}
	height := [...]int{4: 2, 6: 2, 8: 2, 9: 3}[g.Size]
	return c.Row()/height*9 + c.Column()/(g.Size/height)
}

// marked reports whether a clue of one of some kinds stands on just these cells.
func (g fullGrid) marked(cells []sudoku.Cell, kinds ...sudoku.ClueKind) bool {
	return slices.ContainsFunc(g.Clues, func(c sudoku.Clue) bool {
		return slices.Contains(kinds, c.Kind) && slices.Equal(slices.Sorted(slices.Values(c.Cells)), cells)
	})
}

// everyMove reports whether ok holds for every two cells that lie one of some moves apart.
func (g fullGrid) everyMove(moves [][2]int, ok func(cells []sudoku.Cell, x, y int) bool) bool {
	return forAll(g.Size*g.Size, func(i int) bool {
		return forAll(len(moves), func(m int) bool {
			row, column := i/g.Size, i%g.Size
			toRow, toColumn := row+moves[m][0], column+moves[m][1]
			return min(toRow, toColumn) < 0 || max(toRow, toColumn) >= g.Size ||
				ok([]sudoku.Cell{sudoku.CellAt(row, column), sudoku.CellAt(toRow, toColumn)}, g.at(row, column), g.at(toRow, toColumn))
		})
	})
}

func forAll(n int, ok func(i int) bool) bool {
	for i := range n {
		if !ok(i) {
			return false
		}
	}
	return true
}

// allWithin reports whether ok holds for every two digits that lie no more than a distance apart.
func allWithin(distance int, digits []int, ok func(earlier, later int) bool) bool {
	return forAll(len(digits), func(j int) bool {
		return forAll(j, func(i int) bool { return j-i > distance || ok(digits[i], digits[j]) })
	})
}

func totalOf(digits []int) (total int) {
	for _, d := range digits {
		total += d
	}
	return total
}

func gap(x, y int) int { return max(x-y, y-x) }

func unequal(x, y int) bool { return x != y }

//nolint:gocyclo,cyclop,funlen // It is a table of the rules.
func (g fullGrid) obeys(c sudoku.Clue) bool {
	n, line := g.Size, g.read(c.Cells)
	last := len(line) - 1
	sides := [][2]int{{0, 1}, {1, 0}}
	differ := func(_ []sudoku.Cell, x, y int) bool { return x != y }
	switch c.Kind {
	case "diagonal-":
		return forAll(n, func(i int) bool { return forAll(i, func(j int) bool { return g.at(i, i) != g.at(j, j) }) })
	case "diagonal+":
		return forAll(n, func(i int) bool { return forAll(i, func(j int) bool { return g.at(n-1-i, i) != g.at(n-1-j, j) }) })
	case "disjointgroups":
		sofar, seen := map[int]int{}, map[[2]int]bool{}
		for i := range n * n {
			box := g.box(sudoku.CellAt(i/n, i%n))
			seen[[2]int{sofar[box], g.at(i/n, i%n)}] = true
			sofar[box]++
		}
		return len(seen) == n*n
	case "antiknight":
		return g.everyMove([][2]int{{1, 2}, {2, 1}, {1, -2}, {2, -1}}, differ)
	case "antiking":
		return g.everyMove([][2]int{{1, 1}, {1, -1}}, differ)
	case "nonconsecutive":
		return g.everyMove(sides, func(cells []sudoku.Cell, x, y int) bool {
			return gap(x, y) != 1 || g.marked(cells, "difference", "ratio")
		})
	case "negative-ratio":
		return g.everyMove(sides, func(cells []sudoku.Cell, x, y int) bool {
			return max(x, y) != 2*min(x, y) || g.marked(cells, "difference", "ratio")
		})
	case "negative-xv":
		return g.everyMove(sides, func(cells []sudoku.Cell, x, y int) bool { return x+y != 5 && x+y != 10 || g.marked(cells, "xv") })
	case "odd":
		return line[0]%2 == 1
	case "even":
		return line[0]%2 == 0
	case "givenPencilMarks":
		return slices.Contains(c.Digits, sudoku.Digit(line[0]))
	case "minimum", "maximum":
		return g.everyMove([][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, func(cells []sudoku.Cell, x, y int) bool {
			return cells[0] != c.Cells[0] || g.marked(cells[1:], c.Kind) || x < y == (c.Kind == "minimum")
		})
	case "difference":
		return gap(line[0], line[1]) == c.Value
	case "ratio":
		return slices.Max(line) == c.Value*slices.Min(line)
	case "xv":
		return totalOf(line) == c.Value
	case "extraregion":
		return allWithin(last, line, unequal)
	case "killercage":
		return allWithin(last, line, unequal) && (c.Value == 0 || totalOf(line) == c.Value)
	case "clone":
		return slices.Equal(line, g.read(c.Other))
	case "quadruple":
		return forAll(len(c.Digits), func(i int) bool {
			at := slices.Index(line, int(c.Digits[i]))
			if at >= 0 {
				line[at] = 0
			}
			return at >= 0
		})
	case "columnindexer":
		return forAll(len(line), func(i int) bool { return g.at(c.Cells[i].Row(), line[i]-1) == c.Cells[i].Column()+1 })
	case "rowindexer":
		return forAll(len(line), func(i int) bool { return g.at(line[i]-1, c.Cells[i].Column()) == c.Cells[i].Row()+1 })
	case "arrow":
		if c.Other == nil {
			return totalOf(line[1:]) == line[0]
		}
		number := 0
		for _, d := range g.read(c.Other) {
			number = 10*number + d
		}
		return totalOf(line[1:]) == number
	case "doublearrow":
		return totalOf(line[1:last]) == line[0]+line[last]
	case "regionsumline":
		var sums []int
		for i, d := range line {
			if i == 0 || g.box(c.Cells[i]) != g.box(c.Cells[i-1]) {
				sums = append(sums, 0)
			}
			sums[len(sums)-1] += d
		}
		return slices.Min(sums) == slices.Max(sums)
	case "zipperline":
		sum := line[0] + line[last]
		return forAll(len(line), func(i int) bool { return i == last-i && line[i] == sum || i != last-i && line[i]+line[last-i] == sum })
	case "renban":
		return allWithin(last, line, unequal) && slices.Max(line)-slices.Min(line) == last
	case "nabner":
		return allWithin(last, line, func(x, y int) bool { return gap(x, y) > 1 })
	case "thermometer":
		return allWithin(1, line, func(x, y int) bool { return x < y })
	case "slowthermometer":
		return slices.IsSorted(line)
	case "whispers":
		return allWithin(1, line, func(x, y int) bool { return gap(x, y) >= c.Value })
	case "palindrome":
		return forAll(len(line), func(i int) bool { return line[i] == line[last-i] })
	case "entropicline":
		class := [...]string{4: " lmmh", 5: " llmhh", 6: " llmmhh", 7: " llmmmhh", 8: " lllmmhhh", 9: " lllmmmhhh"}[n]
		return allWithin(2, line, func(x, y int) bool { return class[x] != class[y] })
	case "modularline":
		return allWithin(2, line, func(x, y int) bool { return x%3 != y%3 })
	case "betweenline":
		return forAll(last-1, func(i int) bool { return min(line[0], line[last]) < line[i+1] && line[i+1] < max(line[0], line[last]) })
	case "littlekillersum":
		return totalOf(line) == c.Value
	case "sandwichsum":
		low, high := slices.Index(line, 1), slices.Index(line, n)
		return totalOf(line[min(low, high)+1:max(low, high)]) == c.Value
	case "xsum":
		return totalOf(line[:line[0]]) == c.Value
	case "skyscraper":
		seen := 0
		for i, d := range line {
			if d == slices.Max(line[:i+1]) {
				seen++
			}
		}
		return seen == c.Value
	}
	panic("no slow rule for " + c.Kind)
}

// completions returns the ways to fill the blanks of a puzzle with no repeat in a row, a column or a box.
func completions(s sudoku.Setup, puzzle sudoku.Grid) (found []sudoku.Grid) {
	var rows, columns [9]sudoku.Digits
	var boxes [sudoku.NumCells]sudoku.Digits
	var blanks [][3]*sudoku.Digits // The digits in the houses of each blank cell.
	var cells []sudoku.Cell
	for i := range s.Size * s.Size {
		c := sudoku.CellAt(i/s.Size, i%s.Size)
		houses := [3]*sudoku.Digits{&rows[c.Row()], &columns[c.Column()], &boxes[fullGrid{Setup: s}.box(c)]}
		if s.NoBoxes {
			houses[2] = new(sudoku.Digits)
		}
		for _, house := range houses {
			*house |= sudoku.DigitsOf(puzzle[c])
		}
		if puzzle[c] == 0 {
			blanks, cells = append(blanks, houses), append(cells, c)
		}
	}
	var fill func(i int)
	fill = func(i int) {
		if i == len(cells) {
			found = append(found, puzzle)
			return
		}
		row, column, box := blanks[i][0], blanks[i][1], blanks[i][2]
		for d := range ((2<<s.Size - 2) &^ (*row | *column | *box)).All() {
			puzzle[cells[i]] = d
			*row, *column, *box = *row|1<<d, *column|1<<d, *box|1<<d
			fill(i + 1)
			*row, *column, *box = *row&^(1<<d), *column&^(1<<d), *box&^(1<<d)
		}
	}
	fill(0)
	return found
}
