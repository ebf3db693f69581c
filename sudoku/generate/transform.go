package generate

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/sudokubot/sudokubot/sudoku"
)

// Transforms is a numbered sequence of distinct full grids, each a
// rearrangement of one seed grid. It is the quickest way to many grids, but all
// are the same grid in disguise; [RandomGrid] gives essentially different ones.
// It is safe for concurrent use.
type Transforms struct {
	seed      sudoku.Grid
	first     sudoku.Digit
	labelings uint64 // How many ways there are to rename the digits.
	keys      [3][2]uint64
}

// Many rearrangements of the seed grid give the same result, so Transforms uses
// only those that leave the centre box in place: 72 orders of the rows, as many
// of the columns, and any renaming of the digits. These are distinct because a
// result betrays all three choices:
//
//   - Its centre box has only been renamed, which shows the renaming.
//   - Its middle row has not moved and holds nine different digits, so with the
//     renaming undone it shows where each column went.
//   - Its middle column likewise shows where each row went.
//
// Nothing is lost. Of the 2 * 6^8 ways to move lines and transpose, 648 only
// rename the seed grid's digits, which leaves 72 * 72 different results.
const (
	lineOrders = 2 * 6 * 6
	layouts    = lineOrders * lineOrders
)

// NewTransforms returns the sequence that seed selects. Each of its grids has
// first as its top-left digit, or any digit if first is 0. It panics if first is over 9.
func NewTransforms(seed uint64, first sudoku.Digit) *Transforms {
	if first > 9 {
		panic(fmt.Sprintf("generate: the first digit is %d, want 1 to 9 or 0 for any", uint8(first)))
	}
	r := rand.New(rand.NewPCG(seed, seed))
	t := &Transforms{seed: shiftedGrid(shuffledDigits(r)), first: first, labelings: 8 * 7 * 6 * 5 * 4 * 3 * 2}
	if first == 0 {
		t.labelings *= 9
	}
	for i := range t.keys {
		t.keys[i] = [2]uint64{r.Uint64(), r.Uint64()}
	}
	return t
}

// Len returns the number of grids in the sequence: 1,881,169,920, or a ninth of
// that when the top-left digit is fixed.
func (t *Transforms) Len() uint64 { return layouts * t.labelings }

// At returns grid number i, counted from 0. It panics unless i is less than [Transforms.Len].
func (t *Transforms) At(i uint64) sudoku.Grid {
	if i >= t.Len() {
		panic(fmt.Sprintf("generate: grid %d is outside a sequence of %d", i, t.Len()))
	}
	layout, labeling := t.scatter(i)
	rows, columns := &centredOrders[layout/lineOrders], &centredOrders[layout%lineOrders]
	return rearrange(&t.seed, rows, columns, t.topRow(uint32(labeling)))
}

// Rearrange is like [Transforms.At], but rearranges any full grid in place of the seed grid.
// Different numbers give different results, whatever their grids, so random grids need not be remembered to be distinct.
func (t *Transforms) Rearrange(i uint64, g sudoku.Grid) sudoku.Grid {
	// The outer lines are first sorted by where the centre box has their middle digit. A result then betrays their order.
	var place [10]int
	for at, c := range sudoku.Box.House(4).Cells() {
		place[g[c]] = at
	}
	sorted := func(middle sudoku.House) *lineOrder {
		cells, order := middle.Cells(), centredOrders[0]
		byPlace := func(a, b uint8) int { return place[g[cells[a]]] - place[g[cells[b]]] }
		slices.SortFunc(order[:3], byPlace)
		slices.SortFunc(order[6:], byPlace)
		if byPlace(order[0], order[6]) > 0 {
			order = lineOrder(slices.Concat(order[6:], order[3:6], order[:3]))
		}
		return &order
	}
	other := *t
	other.seed = rearrange(&g, sorted(sudoku.Column.House(4)), sorted(sudoku.Row.House(4)), t.topRow(0))
	return other.At(i)
}

// scatter maps the indexes one to one onto the pairs of a layout and a
// labeling, so that neighbours look unrelated. It is a Feistel network: each
// step adds a hash of one half to the other, which subtraction would undo.
func (t *Transforms) scatter(i uint64) (layout, labeling uint64) {
	layout, labeling = i%layouts, i/layouts
	for _, key := range &t.keys {
		labeling = addHash(labeling, layout^key[0], t.labelings)
		layout = addHash(layout, labeling^key[1], layouts)
	}
	return layout, labeling
}

// addHash returns x plus a hash of y, modulo n. It needs x to be less than n.
func addHash(x, y, n uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	y *= golden
	hash, _ := bits.Mul64((y^y>>32)*golden, n)
	x += hash
	if x >= n {
		x -= n
	}
	return x
}

// topRow returns a different order of the digits for each labeling. It is a
// Fisher-Yates shuffle that takes its choices from labeling, read in mixed radix.
func (t *Transforms) topRow(labeling uint32) [9]sudoku.Digit {
	top := [9]sudoku.Digit{1, 2, 3, 4, 5, 6, 7, 8, 9}
	free := top[:]
	if t.first != 0 {
		top[0], top[t.first-1] = t.first, 1
		free = top[1:]
	}
	for n := uint32(len(free)); n > 1; n-- {
		pick := labeling % n
		labeling /= n
		free[n-1], free[pick] = free[pick], free[n-1]
	}
	return top
}

// shiftedGrid returns the full grid with the given centre box in which each
// step across shifts a box by a row, and each step down shifts it by a column.
func shiftedGrid(centre [9]sudoku.Digit) (g sudoku.Grid) {
	for c := range sudoku.NumCells {
		row, column := c.Row(), c.Column()
		g[c] = centre[(row+column/3+2)%3*3+(column+row/3+2)%3]
	}
	return g
}

// A lineOrder lists the nine rows, or the nine columns, keeping each band or stack together.
type lineOrder [9]uint8

// centredOrders holds each order that leaves the middle three lines in place.
var centredOrders = func() (orders [lineOrders]lineOrder) {
	for i := range orders {
		swap := uint8(i / 36 * 2)
		orders[i] = orderLines([3]uint8{swap, 1, 2 - swap}, [3]int{i / 6 % 6, 0, i % 6})
	}
	return orders
}()

var ordersOfThree = [6][3]uint8{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// orderLines lists the bands or stacks as groups does, and the lines of each as within picks from ordersOfThree.
func orderLines(groups [3]uint8, within [3]int) (order lineOrder) {
	for i := range order {
		order[i] = groups[i/3]*3 + ordersOfThree[within[i/3]][i%3]
	}
	return order
}

// rearrange returns the full grid g with its lines in the given orders, and its
// digits renamed so that the top row reads as top.
func rearrange(g *sudoku.Grid, rows, columns *lineOrder, top [9]sudoku.Digit) (out sudoku.Grid) {
	var name [256]sudoku.Digit // Any digit is an index, which spares the bounds checks.
	for i, column := range columns {
		name[g[rows[0]*9+column]] = top[i]
	}
	for i, row := range rows {
		from, to := (*[9]sudoku.Digit)(g[row*9:]), (*[9]sudoku.Digit)(out[i*9:])
		for j, column := range columns {
			to[j] = name[from[column]]
		}
	}
	return out
}
