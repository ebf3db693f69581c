// Package general solves any sudoku of up to 9 by 9, whatever its constraints.
//
// It narrows candidates until nothing more follows, and then guesses. Singles, pairs and
// houses are cheap, so they go first (board.go, usual.go). Then come the sets of digits
// that distinct cells can hold (group.go), sums (sum.go) and automata (sequence.go).
//
// The search (search.go) guesses where it has lately met most dead ends (choose.go). If the
// puzzle is not easy, it starts again with more sums, which follow from the given ones by
// the rule of 45 (derive.go), and drops those that turn out to be of little use.
//
// Cells are 0 to 80 in rows of nine, whatever the size. A set of digits has bit d for digit d.
package general
