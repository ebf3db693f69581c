package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// A table relates up to ten things to up to ten others, a bit for each pair.
// Cells to digits, digits to cells and rows to columns give naked subsets,
// hidden subsets and fish, which are all the same search.
type table [10]uint16

// choose yields each choice of n entries, all of two bits or more, that have
// exactly width bits between them.
func (t *table) choose(n, width int, yield func(chosen, union uint16)) {
	var usable uint16
	for i, entry := range t {
		if size := bits.OnesCount16(entry); size >= 2 && size <= width {
			usable |= 1 << i
		}
	}
	t.extend(usable, 0, 0, n, width, yield)
}

func (t *table) extend(usable, chosen, union uint16, n, width int, yield func(chosen, union uint16)) {
	if n == 0 && bits.OnesCount16(union) == width {
		yield(chosen, union)
	}
	for n > 0 && bits.OnesCount16(usable) >= n {
		i := bits.TrailingZeros16(usable)
		usable &= usable - 1
		if wider := union | t[i]; bits.OnesCount16(wider) <= width {
			t.extend(usable, chosen|1<<i, wider, n-1, width, yield)
		}
	}
}

// byCell relates each position in h to its candidates.
func (b *board) byCell(h sudoku.House) (t table) {
	for i, c := range b.listOf[h] {
		t[i] = uint16(b.marks[c])
	}
	return t
}

// byDigit relates each digit to its positions in h.
func (b *board) byDigit(h sudoku.House) (t table) {
	for i, c := range b.listOf[h] {
		for d := range b.marks[c].All() {
			t[d] |= 1 << i
		}
	}
	return t
}

// byLine relates each row to the columns in which it has d, and each column to the rows.
func (b *board) byLine(d sudoku.Digit) (lines [2]table) {
	for c := range b.places[d].all() {
		lines[sudoku.Row][c.Row()] |= 1 << c.Column()
		lines[sudoku.Column][c.Column()] |= 1 << c.Row()
	}
	return lines
}

// cellsAt returns the cells at the given positions in h.
func (b *board) cellsAt(h sudoku.House, positions uint16) (cells cellSet) {
	for all := b.listOf[h]; positions != 0; positions &= positions - 1 {
		cells = cells.with(all[bits.TrailingZeros16(positions)])
	}
	return cells
}

func subset(h sudoku.House, cells cellSet, digits sudoku.Digits, eliminate []Candidate) Step {
	return Step{Houses: []sudoku.House{h}, Cells: cells.list(), Digits: slices.Collect(digits.All()), Eliminate: eliminate}
}

func nakedSubsets(b *board, n int, yield func(Step)) {
	for _, h := range b.scanOrder {
		marks := b.byCell(h)
		marks.choose(n, n, func(positions, union uint16) {
			cells, digits := b.cellsAt(h, positions), sudoku.Digits(union)
			if victims := b.among(b.cellsOf[h].minus(cells), digits); victims != nil {
				yield(subset(h, cells, digits, victims))
			}
		})
	}
}

func hiddenSubsets(b *board, n int, yield func(Step)) {
	for _, h := range b.scanOrder {
		spots := b.byDigit(h)
		spots.choose(n, n, func(chosen, positions uint16) {
			cells, digits := b.cellsAt(h, positions), sudoku.Digits(chosen)
			if victims := b.among(cells, ^digits); victims != nil {
				yield(subset(h, cells, digits, victims))
			}
		})
	}
}

// directSubsets finds the hidden subsets that leave a single in their own house.
func directSubsets(b *board, n int, yield func(Step)) {
	hiddenSubsets(b, n, func(s Step) {
		cells := setOf(s.Cells...)
		for d := range b.digitsIn(cells).All() {
			if left := b.in(s.Houses[0], d).minus(cells); left.size() == 1 {
				s.Place, s.Eliminate = []Candidate{{left.first(), d}}, nil
				yield(s)
			}
		}
	})
}

func fish(b *board, n int, yield func(Step)) {
	for d := range sudoku.AllDigits.All() {
		lines := b.byLine(d)
		for _, kind := range [...]sudoku.HouseKind{sudoku.Column, sudoku.Row} {
			lines[kind].choose(n, n, func(chosen, crossed uint16) {
				var room [8]sudoku.House
				houses := appendLines(appendLines(room[:0], kind, chosen), sudoku.Column-kind, crossed)
				base := b.span(houses[:n])
				if victims := b.among(b.span(houses[n:]).minus(base), 1<<d); victims != nil {
					yield(Step{Houses: slices.Clone(houses), Cells: base.and(b.places[d]).list(), Digits: []sudoku.Digit{d}, Eliminate: victims})
				}
			})
		}
	}
}

func appendLines(houses []sudoku.House, kind sudoku.HouseKind, indexes uint16) []sudoku.House {
	for ; indexes != 0; indexes &= indexes - 1 {
		houses = append(houses, kind.House(bits.TrailingZeros16(indexes)))
	}
	return houses
}
