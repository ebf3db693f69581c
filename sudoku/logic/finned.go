package logic

import (
	"math/bits"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// finnedFish finds the fish of n base lines that have fins in one box.
func finnedFish(b *board, n int, yield func(Step)) {
	if b.boxes == 0 {
		return
	}
	for d := range sudoku.AllDigits.All() {
		lines := b.byLine(d)
		for _, kind := range [...]sudoku.HouseKind{sudoku.Row, sudoku.Column} {
			// The fins add one or two lines to the n that cover the fish.
			for width := n + 1; width <= n+2; width++ {
				lines[kind].choose(n, width, func(base, crossed uint16) {
					for _, cover := range finCovers(crossed, n) {
						b.finnedFishOn(d, appendLines(appendLines(nil, kind, base), sudoku.Column-kind, cover), yield)
					}
				})
			}
		}
	}
}

// finCovers returns each choice of n of the crossed lines that leaves out only
// lines that pass through the same boxes as one that it keeps.
func finCovers(crossed uint16, n int) (covers []uint16) {
	for shift := 0; shift < 9; shift += 3 {
		for fins := uint16(1); fins < 0b111; fins++ {
			cover := crossed &^ (fins << shift)
			if crossed>>shift&fins == fins && bits.OnesCount16(cover) == n && cover>>shift&0b111 != 0 {
				covers = append(covers, cover)
			}
		}
	}
	return covers
}

// finnedFishOn tries the fish whose base and cover lines are houses.
func (b *board) finnedFishOn(d sudoku.Digit, houses []sudoku.House, yield func(Step)) {
	base := houses[:len(houses)/2]
	cells, cover := b.span(base).and(b.places[d]), b.span(houses[len(base):])
	fins := cells.minus(cover)
	box := b.cellsOf[b.housesOf[fins.first()][0]]
	victims := box.and(cover).and(b.places[d]).minus(cells)
	if !fins.within(box) || victims.empty() {
		return
	}
	s := Step{Houses: houses, Cells: cells.list(), Groups: [][]sudoku.Cell{fins.list()}, Digits: []sudoku.Digit{d}, Eliminate: b.among(victims, 1<<d)}
	if slices.ContainsFunc(base, func(h sudoku.House) bool { return b.in(h, d).and(cover).size() < 2 }) {
		s.Technique = [...]Technique{2: SashimiXWing, SashimiSwordfish, SashimiJellyfish}[len(base)]
	}
	yield(s)
}
