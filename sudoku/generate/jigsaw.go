package generate

import (
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// jigsaw wears the usual boxes out of shape. Two boxes that swap cells with the same
// digit keep their solution, so no layout is ever tried that has none. A new solution then allows other swaps.
func jigsaw(d *draft) {
	var boxOf [sudoku.NumCells]int
	for _, c := range d.rules.Cells() {
		boxOf[c] = sudoku.UsualBox(d.Size, c)
	}
	for round := 0; d.err == nil && (round < 3 || d.looksUsual()); round++ {
		for _, c := range slices.Concat(shuffled(d, d.rules.Cells()), shuffled(d, d.rules.Cells())) {
			own, other := boxOf[c], boxOf[pick(d, d.around(c, sideSteps))]
			if own == other {
				continue
			}
			twin := d.rules.Cells()[slices.IndexFunc(d.rules.Cells(), func(t sudoku.Cell) bool { return boxOf[t] == other && d.solution[t] == d.solution[c] })]
			if boxOf[c], boxOf[twin] = other, own; !d.isWhole(&boxOf, c) || !d.isWhole(&boxOf, twin) {
				boxOf[c], boxOf[twin] = own, other
			}
		}
		d.Boxes = nil
		for _, c := range d.rules.Cells() {
			d.Boxes = append(d.Boxes, boxOf[c])
		}
		d.useClues(nil)
		d.fill()
	}
}

// isWhole reports whether all of c's box can be reached from c.
func (d *draft) isWhole(boxOf *[sudoku.NumCells]int, c sudoku.Cell) bool {
	reached := append(make([]sudoku.Cell, 0, 9), c)
	for i := 0; i < len(reached); i++ {
		for _, next := range d.around(reached[i], sideSteps) {
			if boxOf[next] == boxOf[c] && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return len(reached) == d.Size
}

// looksUsual reports whether too many boxes are still rectangles: over one, or over two on the smallest board.
func (d *draft) looksUsual() bool {
	oblong := 0
	for box := range d.Size {
		var rows, columns sudoku.Digits
		for _, c := range d.rules.CellsOf(sudoku.Box.House(box)) {
			rows, columns = rows|2<<c.Row(), columns|2<<c.Column()
		}
		if rows.Len()*columns.Len() == d.Size {
			oblong++
		}
	}
	return oblong > max(1, 6-d.Size)
}
