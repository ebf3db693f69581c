package sudoku

import "fmt"

// A Grid holds a digit or a blank for each [Cell]. It is a comparable value,
// and the zero value is the empty grid.
type Grid [NumCells]Digit

// String returns the grid as 81 characters, with a dot for each blank.
func (g Grid) String() string {
	text, _ := g.AppendText(make([]byte, 0, NumCells))
	return string(text)
}

// AppendText appends the form that [Grid.String] returns to b. It never fails.
func (g Grid) AppendText(b []byte) ([]byte, error) {
	var text [NumCells]byte
	for c, d := range &g {
		text[c] = ".123456789??????"[d&15]
	}
	return append(b, text[:]...), nil
}

// AppendRows appends the grid to b as nine lines of digits with spaces between
// them, and 0 for each blank.
func (g Grid) AppendRows(b []byte) []byte {
	var text [2 * NumCells]byte
	for c, d := range &g {
		text[2*c], text[2*c+1] = "0123456789??????"[d&15], "        \n"[c%9]
	}
	return append(b, text[:]...)
}

// Filled returns the number of cells that hold a digit.
func (g Grid) Filled() int {
	n := 0
	for _, d := range &g {
		if d != 0 {
			n++
		}
	}
	return n
}

// Candidates returns the digits that no peer of c holds, or the empty set if c is filled.
func (g Grid) Candidates(c Cell) Digits {
	if g[c] != 0 {
		return 0
	}
	var seen Digits
	for _, p := range classic.peers[c] {
		seen |= 1 << g[p]
	}
	return AllDigits &^ seen
}

// A Clash is one digit standing twice in a house.
type Clash struct {
	Digit Digit
	House House
	Cells [2]Cell // In reading order.
}

// String describes the clash, as in "two 5s in row C (C3 and C7)".
func (c Clash) String() string {
	return fmt.Sprintf("two %vs in %v (%v and %v)", c.Digit, c.House, c.Cells[0], c.Cells[1])
}

// Clash returns the first clash in g, if there is one.
func (g Grid) Clash() (Clash, bool) {
	for c := range NumCells {
		if b, _ := (Rules{}).BreachAt(g, c); b.Repeated != 0 {
			return Clash{Digit: b.Repeated, House: b.House, Cells: [2]Cell(b.Cells)}, true
		}
	}
	return Clash{}, false
}
